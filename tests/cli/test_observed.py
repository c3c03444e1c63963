"""--observed: real results in place of simulated ones."""
from support import CommandTest, counts, experiments, read_csv, run

# W. F. R. Weldon's fives and sixes among twelve dice, as published by Karl Pearson in 1900.
WELDON = [185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 14, 4, 0]
TWELVE = ("coins", "--coins", 12, "--heads", "1/3")


def rows(tally, line="{},{}"):
    return "".join(line.format(*row) + "\n" for row in enumerate(tally))


class ObservedTest(CommandTest):
    def observe(self, text, *arguments):
        return self.json(*arguments, "--observed", "-", stdin=text)

    def test_weldon(self):
        report = self.observe("value,count\n" + rows(WELDON), *TWELVE)
        self.assertEqual((report["seed"], report["trials"]), (None, 26306))
        self.assertEqual(counts(report), WELDON)
        text = self.output(*TWELVE, "--observed", "-", stdin=rows(WELDON, "{}\t{:,}"))
        self.assertIn("Chi-square = 35.4943 on 10 degrees", text)
        self.assertNotIn("Seed", text)

    def test_lazzarini(self):
        needle, tally = ("needles", "--length", 5, "--spacing", 6), "hits,1808\nmisses,1600\n"
        self.assertAlmostEqual(self.observe(tally, *needle)["statistics"]["pi"]["observed"],
                               355 / 113, places=12)
        self.assertIn("= 355/113 = 3.1416", self.output(*needle, "--observed", "-", stdin=tally))

    def test_kerrich_against_fair_with_an_event(self):
        report = self.observe("Heads;5.067\nTails;4.933\n", "coins", "--heads", "0.6",
                              "--against-fair", "--event", "heads")
        self.assertAlmostEqual(report["fit"]["p_value"], 0.183515, places=6)
        self.assertEqual(report["statistics"]["event"]["count"], 5067)

    def test_files_and_groups_are_pooled(self):
        folder = self.folder()
        (folder / "ann.txt").write_text("HTTH\nh\n")
        (folder / "class.csv").write_text("side,Bo,Cy,Total\nheads,1,2,3\ntails,4,8,12\n")
        files = ("--observed", folder / "ann.txt", "--observed", folder / "class.csv")
        report = self.json("coins", *files)
        self.assertEqual(counts(report), [14, 6])
        self.assertEqual(report["groups"], [{"name": "ann", "trials": 5, "counts": [2, 3]},
                                            {"name": "Bo", "trials": 5, "counts": [4, 1]},
                                            {"name": "Cy", "trials": 10, "counts": [8, 2]}])
        self.assertEqual([row["count"] for row in self.csv("coins", *files)], ["14", "6"])
        self.assertRegex(self.output("coins", *files), r"Cy +10 +20%")

    def test_both_of_its_own_forms_read_back(self):
        commands = [(name,) for name in experiments()] + [
            ("dice", "4dF"), ("dice", "2d6"), ("needles", "--length", 5), ("coins", "--coins", 3),
            ("draws", "--bag", '2:1,0:2,"=a,b":3')]
        for command in commands:
            simulate = (*command, "-n", 500, "--seed", 3, "--format", "csv")
            table = self.output(*simulate)
            for text in table, self.output(*simulate, "--each"):
                with self.subTest(command=command, header=text.splitlines()[0]):
                    self.assertEqual(counts(self.observe(text, *command)),
                                     [int(row["count"]) for row in read_csv(table)])

    def test_bad_files(self):
        self.assert_fails(1, "standard input: line 3: “7” cannot occur", "dice", "--observed", "-",
                          stdin="1\n2\n7\n")
        self.assert_fails(1, "Cannot read", "dice", "--observed", self.folder() / "missing.csv")

    def test_a_first_line_that_may_be_a_slip_is_mentioned(self):
        result = run("coins", "--observed", "-", stdin="haeds\ntails\n")
        self.assertEqual(result.returncode, 0)
        self.assertIn("“haeds” on line 1 was taken for a title", result.stderr)

    def test_options_that_make_no_sense_with_it(self):
        for option in "--trials=5", "--seed=1", "--threads=2", "--samples=3", "--each":
            self.assert_fails(2, option.split("=")[0] + " is for simulated trials", "dice",
                              "--observed", "-", option)
        self.assert_fails(2, "given twice", "dice", "--observed", "-", "--observed", "-")
