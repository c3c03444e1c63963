"""Help, options and exit statuses."""
import signal
import time

from support import PATIENCE, CommandTest, counts, experiments, read_csv, run


class Help(CommandTest):
    def test_lists_the_commands(self):
        self.assertIn("\n  board ", self.output("--help"))
        self.assertLessEqual({"needles", "coins", "dice"}, set(experiments()))

    def test_each_command_lists_its_options(self):
        shared = ["-n, --trials", "--seed", "--threads", "--format", "--each"]
        commands = {name: shared for name in experiments()}
        commands["board"] = ["FILE", "--column", "--rounds", "--solid-pegs", "--format"]
        commands["needles"] = shared + ["--length", "--spacing"]
        commands["coins"] = shared + ["--coins", "--heads"]
        commands["dice"] = shared + ["NOTATION", "3d6"]
        for name, options in commands.items():
            text = self.output(name, "--help")
            for option in [f"chancelab-cli {name}", *options]:
                with self.subTest(name, option=option):
                    self.assertIn(option, text)

    def test_version(self):
        self.assertRegex(self.output("--version"), r"^chancelab-cli \d+\.\d+")


class Options(CommandTest):
    def test_defaults(self):
        for name, trials, settings in [("needles", 10000, {"length": 1, "spacing": 2}),
                                       ("coins", 10, {"coins": 1, "heads": "1/2"}),
                                       ("dice", 10, {"notation": "d6"})]:
            report = self.json(name)
            self.assertEqual((report["trials"], report["settings"]), (trials, settings))

    def test_spellings_of_a_million(self):
        for arguments in [["-n", "1000000"], ["-n", "1,000,000"], ["--trials", "1_000_000"],
                          ["--trials=1e6"]]:
            self.assertEqual(self.json("coins", *arguments)["trials"], 10 ** 6)

    def test_counts_past_32_bits(self):
        arguments = ["coins", "--heads", 0, "-n", 2 ** 32 + 1, "--seed", 1]
        self.assertEqual(counts(self.json(*arguments)), [2 ** 32 + 1, 0])
        self.assertEqual(self.csv(*arguments)[0]["count"], "4294967297")
        self.assertIn("Flips = 4,294,967,297\n", self.output(*arguments))

    def test_refusals(self):
        for cause, *arguments in [
            ("Usage",),
            ("no command “roulette”", "roulette"),
            ("--sides", "dice", "--sides", 6),
            ("-n", "dice", "-n"),
            ("--trials", "dice", "-n", -1),
            ("--trials", "dice", "-n", "2.5"),
            ("1,000,000,000,000", "dice", "-n", 10 ** 12 + 1),
            ("4,294,967,295", "dice", "--seed", 2 ** 32),
            ("1 to 256", "dice", "--threads", 0),
            ("1 to 256", "dice", "--threads", 257),
            ("“xml”", "dice", "--format", "xml"),
            ("--each", "dice", "--each", "--format", "json"),
            ("character 4", "dice", "2d6!"),
            ("quotes", "dice", "d1", "d2"),
            ("too many", "coins", 100),
            ("--heads", "coins", "--heads", 50),
            ("10,000", "coins", "--coins", 10001),
            ("two ways", "needles", "--length", "1,500"),
            ("100 times", "needles", "--length", 201),
        ]:
            with self.subTest(arguments):
                self.assert_fails(2, cause, *arguments)

    def test_full_disk(self):
        # The endless listing must notice too, and give up.
        for options in [[], ["--format", "json"], ["-n", "1e12", "--each"]]:
            with self.subTest(options), open("/dev/full", "w") as full:
                self.assert_fails(1, "Cannot write", "dice", *options, stdout=full)


class Interruption(CommandTest):
    def interrupt(self, process):
        process.send_signal(signal.SIGINT)
        output, messages = process.communicate(timeout=PATIENCE)
        self.assertEqual(process.returncode, 130)
        self.assertIn(b"Stopped after", messages)
        return output.decode()

    def test_results_so_far_are_those_of_a_shorter_run(self):
        process = self.start("needles", "-n", "1e12", "--format", "csv")
        # The fresh seed is printed once the program is ready for Ctrl+C.
        seed = int(process.stderr.readline().split()[-1])
        time.sleep(0.1)
        rows = read_csv(self.interrupt(process))
        trials = sum(int(row["count"]) for row in rows)
        self.assertEqual(rows, self.csv("needles", "-n", trials, "--seed", seed))

    def test_listing_ends_with_a_whole_line(self):
        arguments = ["dice", "3d6", "--seed", 1, "--each", "--format", "csv"]
        process = self.start(*arguments, "-n", "1e12")
        output = process.stdout.readline().decode() + self.interrupt(process)
        shorter = run(*arguments, "-n", output.count("\n") - 1).stdout
        self.assertTrue(output == shorter, output[-100:])
