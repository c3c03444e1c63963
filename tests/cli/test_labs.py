"""The files in tests/labs are version 1 as it was released. They and their results never change."""
import json

from support import BOARDS, CommandTest, counts, experiments, read_json, run

KEPT = BOARDS.parent / "labs"
LESSONS = BOARDS.parent.parent / "data" / "labs"


class Labs(CommandTest):
    def test_every_experiment_s_kept_lab_gives_its_counts(self):
        pages = set()
        for name, expected in json.loads((KEPT / "counts.json").read_text()).items():
            for threads in 1, 3:
                report = self.json("run", KEPT / f"{name}.chancelab", "--threads", threads)
                self.assertEqual(counts(report), expected, name)
            pages.add(report["experiment"])
        self.assertEqual(pages, set(experiments()))

    def test_a_lab_gives_what_its_command_gives(self):
        self.assertEqual(
            self.output("run", KEPT / "needles.chancelab"),
            self.output("needles", "--length", "9/8", "--seed", 2027, "-n", "5e6"))

    def test_the_kept_board(self):
        self.assertEqual(self.output("run", KEPT / "board.chancelab"),
                         (BOARDS / "classic-column-2.trace").read_text())

    def test_times_tables_are_multiplied_unless_a_lab_says_otherwise(self):
        lab = self.folder() / "tables.chancelab"
        for more, sign in ("", "[*x×]"), ("operators=add", r"\+"):
            lab.write_text(f"[Chance Lab]\nversion=1\npage=quiz\nseed=1\n"
                           f"[Settings]\ntables=7\n{more}")
            self.assertRegex(self.output("run", lab, stdin="0\n" * 10), rf"What is \d+ {sign} \d+")

    def test_the_kept_quiz(self):
        dialogue = self.output("run", KEPT / "quiz.chancelab", stdin="1\n12\n1\n")
        self.assertRegex(dialogue, r"(?s)12 ÷ 12\?.*3 × 4\?.*8 ÷ 8\?.*You got 3 out of 3")

    def test_real_throws_stay_apart_from_simulated_ones(self):
        real = self.json("run", KEPT / "real.chancelab", "--real")
        self.assertEqual((counts(real), real["seed"]), ([40, 60], None))
        self.assertAlmostEqual(real["fit"]["p_value"], 0.056888, 6)
        self.assertEqual(real["statistics"]["event"]["count"], 60)
        simulated = run("run", KEPT / "real.chancelab", "--format", "json")
        self.assertIn("--real", simulated.stderr)
        self.assertEqual(counts(read_json(simulated.stdout)),
                         counts(self.json("coins", "--heads", "3/5", "--seed", 7, "-n", 100)))

    def test_a_mystery_is_revealed(self):
        lab = ("[Chance Lab]\nversion=1\npage=draws\nmystery=true\n"
               "[Settings]\nbag=red:1,blue:5\ndraw=3\ntarget=red\n")
        report = read_json(self.output("run", "-", "--format", "json", stdin=lab))
        self.assertEqual([outcome["fraction"] for outcome in report["outcomes"]], ["1/2", "1/2"])
        self.assertIn("1/2 = 50%", self.output("run", "-", stdin=lab))

    def test_every_lesson_runs(self):
        lessons = list(LESSONS.glob("*.chancelab"))
        self.assertGreaterEqual(len(lessons), 8)
        for lesson in lessons:
            self.assertGreater(self.json("run", lesson)["trials"], 0)

    def test_the_historical_lessons(self):
        weldon, kerrich, lazzarini = (self.json("run", LESSONS / f"{name}.chancelab")
                                      for name in ("weldon", "kerrich", "lazzarini"))
        self.assertEqual((weldon["trials"], weldon["fit"]["degrees"]), (26306, 10))
        self.assertAlmostEqual(weldon["fit"]["chi_square"], 35.4943, 4)
        self.assertAlmostEqual(kerrich["fit"]["p_value"], 0.183515, 6)
        self.assertAlmostEqual(lazzarini["statistics"]["pi"]["observed"], 355 / 113, 12)

    def test_refusals(self):
        self.assert_fails(1, "newer", "run", "-", stdin="[Chance Lab]\nversion=2\n")
        self.assert_fails(1, "missing.chancelab", "run", "missing.chancelab")
        self.assert_fails(1, "too large", "run", "/dev/zero")
        self.assert_fails(2, "Name a lab file", "run")
        self.assert_fails(2, "no real throws", "run", KEPT / "dice.chancelab", "--real")
        self.assert_fails(2, "--figure", "run", KEPT / "quiz.chancelab", "--figure", "a.svg")
