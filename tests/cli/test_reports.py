"""The text, JSON and CSV of the experiments. Scripts rely on the names in the last two."""
import math
import re
import statistics
from collections import Counter

from support import CommandTest, counts, experiments, read_csv, run

EXPERIMENTS = experiments()


def has_mean(report):
    """Labels have none. They are the outcomes where a target could be chosen and none is."""
    return report["settings"].get("target", "") is not None


class EveryExperiment(CommandTest):
    def test_json_names(self):
        for name in EXPERIMENTS:
            with self.subTest(name):
                report = self.json(name, "-n", 1000, "--seed", 4294967295)
                self.assertEqual((report["experiment"], report["seed"], report["trials"]),
                                 (name, 4294967295, 1000))
                self.assertEqual(sum(counts(report)), 1000)
                values = [outcome["value"] for outcome in report["outcomes"]]
                self.assertEqual(values, sorted(set(values)))
                for outcome in report["outcomes"]:
                    self.assertLessEqual(
                        {"value", "label", "count", "probability", "decimal", "fraction"},
                        set(outcome))
                    self.assertIsInstance(outcome["label"], str)
                    self.assertIsInstance(outcome["decimal"], str)
                for key in ["mean", "sd"]:
                    self.assertLessEqual({"observed", "expected", "low", "high"},
                                         set(report["statistics"][key]))
                self.assertLessEqual({"chi_square", "degrees", "p_value"}, set(report["fit"]))

    def test_no_trials_give_the_exact_table_alone(self):
        for name in EXPERIMENTS:
            with self.subTest(name):
                report = self.json(name, "-n", 0)
                mean = report["statistics"]["mean"]
                self.assertEqual(set(counts(report)), {0})
                self.assertEqual([report["fit"], mean["observed"], mean["low"]], [None] * 3)
                self.assertIsInstance(mean["expected"], float if has_mean(report) else type(None))
                self.assertEqual({row["frequency"] for row in self.csv(name, "-n", 0)}, {""})
                self.assertNotIn("Seed", self.output(name, "-n", 0))

    def test_csv_agrees_with_json(self):
        for name in EXPERIMENTS:
            with self.subTest(name):
                rows = self.csv(name, "-n", 777, "--seed", 1)
                outcomes = self.json(name, "-n", 777, "--seed", 1)["outcomes"]
                self.assertEqual(",".join(rows[0]),
                                 "value,label,count,frequency,probability,fraction")
                for row, outcome in zip(rows, outcomes, strict=True):
                    self.assertAlmostEqual(float(row.pop("frequency")), outcome["count"] / 777, 11)
                    self.assertEqual(row, {
                        "value": str(outcome["value"]), "label": outcome["label"],
                        "count": str(outcome["count"]), "probability": outcome["decimal"],
                        "fraction": outcome["fraction"] or ""})

    def test_each_adds_up_to_the_report(self):
        trials = 50000
        for name in EXPERIMENTS:
            with self.subTest(name):
                rows = self.csv(name, "-n", trials, "--seed", 2, "--each")
                report = self.json(name, "-n", trials, "--seed", 2)
                values = [int(row["value"]) for row in rows]
                self.assertEqual(list(rows[0])[:2], ["trial", "value"])
                self.assertTrue(all(int(row["trial"]) == i for i, row in enumerate(rows, 1)))
                self.assertEqual(Counter(values),
                                 Counter({o["value"]: o["count"] for o in report["outcomes"]}))
                found = report["statistics"]
                if not has_mean(report):
                    self.assertEqual({*found["mean"].values(), *found["sd"].values()}, {None})
                    continue
                self.assertAlmostEqual(found["mean"]["observed"], statistics.fmean(values), 10)
                self.assertAlmostEqual(found["sd"]["observed"], statistics.stdev(values), 10)

    def test_trials_are_listed_up_to_20(self):
        def listed(name, *options):
            return re.findall(r"^\w+ \d+ = .+$", self.output(name, "--seed", 3, *options), re.M)
        for name in EXPERIMENTS:
            with self.subTest(name):
                each = listed(name, "-n", 30, "--each")
                self.assertEqual(len(each), 30)
                self.assertEqual(listed(name, "-n", 20), each[:20])
                self.assertEqual(listed(name, "-n", 21), [])

    def test_threads_change_nothing(self):
        for name in EXPERIMENTS:
            with self.subTest(name):
                outputs = {self.output(name, "-n", "1e8", "--seed", 4, "--threads", threads,
                                       "--format", "json") for threads in [1, 7, 256]}
                self.assertEqual(len(outputs), 1)


class Text(CommandTest):
    def test_three_rolls_and_their_total(self):
        text = self.output("dice", "-n", 3, "--seed", 5)
        rolls = re.search(r"Roll 1 = (\d)\nRoll 2 = (\d)\nRoll 3 = (\d)\nTotal = (\d+)\n", text)
        *faces, total = map(int, rolls.groups())
        self.assertEqual(sum(faces), total)

    def test_percentages_from_1000_trials(self):
        _, heads = counts(self.json("coins", "-n", 999, "--seed", 6))
        self.assertIn(f"Heads = {heads}\n", self.output("coins", "-n", 999, "--seed", 6))
        _, heads = counts(self.json("coins", "-n", 1000, "--seed", 6))
        self.assertIn(f"Heads = {heads / 10:.2f}%\n", self.output("coins", "-n", 1000, "--seed", 6))

    def test_tries_over_hits(self):
        report = self.json("needles", "--seed", 7)
        pi = report["statistics"]["pi"]
        self.assertAlmostEqual(pi["observed"], 10000 / counts(report)[1], 12)
        self.assertTrue(pi["low"] < pi["observed"] < pi["high"])
        self.assertIn(f"tries / hits = {pi['observed']:.4f}", self.output("needles", "--seed", 7))

    def test_no_estimate_before_the_first_hit(self):
        arguments = ["needles", "--length", "0.00001", "-n", 5, "--seed", 8]
        self.assertIn("no estimate", self.output(*arguments))
        self.assertIsNone(self.json(*arguments)["statistics"]["pi"]["observed"])


class Details(CommandTest):
    """What --each says of a trial must lead to its value by the experiment's rule."""

    def test_dice(self):
        seen = set()
        for row in self.csv("dice", "5d12", "-n", 3000, "--seed", 9, "--each"):
            faces = [int(face) for face in row["faces"].split()]
            self.assertEqual((len(faces), sum(faces)), (5, int(row["value"])))
            seen.update(enumerate(faces))
        self.assertEqual(seen, {(die, face) for die in range(5) for face in range(1, 13)})

    def test_coins(self):
        rows = self.csv("coins", "--coins", 19, "--heads", "1/3", "-n", 3000, "--seed", 9, "--each")
        for row in rows:
            self.assertRegex(row["faces"], "^[HT]{19}$")
            self.assertEqual(row["faces"].count("H"), int(row["value"]))

    def test_needles(self):
        rows = self.csv("needles", "--length", 5, "-n", 9000, "--seed", 9, "--each")
        for row in rows:
            top = float(row["height"]) + 5 * math.sin(math.radians(float(row["angle"])))
            # The printed digits cannot settle a needle that only just touches a line.
            self.assertIn(int(row["value"]), {(top - 1e-5) // 2, (top + 1e-5) // 2})
        for column, end in [("height", 2), ("angle", 180)]:
            ninths = Counter(int(float(row[column]) * 9 / end) for row in rows)
            self.assertEqual(sorted(ninths), list(range(9)))
            self.assertLess(max(abs(count - 1000) for count in ninths.values()), 130)


class Seeds(CommandTest):
    def test_fresh_seed_is_printed_and_repeats_the_run(self):
        text = self.output("dice", "d1000")
        seed = re.search(r"^Seed = (\d{1,6})$", text, re.M)[1]
        self.assertEqual(self.output("dice", "d1000", "--seed", seed), text)

    def test_fresh_seed_stays_out_of_the_csv(self):
        result = run("dice", "d1000", "--format", "csv")
        seed = re.fullmatch(r"Seed = (\d{1,6})\n", result.stderr)[1]
        self.assertEqual(self.csv("dice", "d1000", "--seed", seed), read_csv(result.stdout))

    def test_pins(self):
        # These are pins, taken from the program itself. They do not show that a result is right,
        # only that a seed written in a lesson plan keeps its meaning between releases. Each run
        # spans several blocks.
        for arguments, expected in [
            ("needles -n 1e7", [6815937, 3184063]),
            ("coins -n 1e8", [50008592, 49991408]),
            ("coins --coins 2 --heads 0.3 -n 1e7", [4903882, 4197574, 898544]),
            ("dice 2d3 -n 1e7", [1110950, 2221125, 3331078, 2225779, 1111068]),
            ("pin --pattern ???? --guesses 1234 -n 1e7", [8765921, 1234079]),
            ("birthday -n 1e6", [493017, 506983]),
            ("birthday --people 70 --days 5000 -n 1e5", [61747, 38253]),
            ("monty-hall -n 1e7", [3332904, 6667096]),
            ("streaks --flips 4 -n 1e7", [1251871, 4997132, 2502714, 1248283]),
        ]:
            with self.subTest(arguments):
                self.assertEqual(counts(self.json(*arguments.split(), "--seed", 42)), expected)
