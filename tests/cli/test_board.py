"""chancelab-cli board."""
import json
import os

from support import BOARDS, PATIENCE, CommandTest, run

CLASSIC = BOARDS / "classic.txt"
TRACE = (BOARDS / "classic-column-2.trace").read_text()
CASES = json.loads((BOARDS / "expected.json").read_text())


def open_board(rows, columns):
    return f"{rows} {columns}\n" + ("0" * columns + "\n") * rows


class Drops(CommandTest):
    def check_cases(self, *options):
        for case in CASES:
            expected = case.get("with_solid_pegs", case) if options else case
            with self.subTest(board=case["board"], column=case["column"]):
                found = self.json("board", BOARDS / case["board"], "--column", case["column"],
                                  *options)
                self.assertEqual(found["drops"], [{
                    "column": case["column"], "ending": expected["ending"],
                    "path": expected["path"]}])

    def test_every_case(self):
        self.check_cases()

    def test_every_case_with_solid_pegs(self):
        self.check_cases("--solid-pegs")

    def test_rounds(self):
        path = [[0, 2], [1, 2], [1, 3], [2, 3], [2, 4], [3, 4], [4, 4]]
        for rounds, ending, places in [(0, "stopped", 1), (1, "stopped", 3), (2, "stopped", 5),
                                       (3, "stopped", 6), (4, "landed", 7), (99, "landed", 7)]:
            with self.subTest(rounds=rounds):
                drop, = self.json("board", CLASSIC, "--column", 2, "--rounds", rounds)["drops"]
                self.assertEqual((drop["ending"], drop["path"]), (ending, path[:places]))


class Output(CommandTest):
    def test_classic_trace(self):
        self.assertEqual(self.output("board", CLASSIC, "--column", 2), TRACE)

    def test_trace_of_two_rounds(self):
        *boards, ending = self.output("board", CLASSIC, "--column", 2, "--rounds", 2).split("\n\n")
        self.assertEqual(boards, TRACE.split("\n\n")[:5])
        self.assertEqual(ending, "The ball stopped after 2 rounds in row 2, column 4.\n")

    def test_other_endings(self):
        for name, ending in [("corner.txt", "resting in row 1, column 1"), ("trap.txt", "trapped")]:
            with self.subTest(board=name):
                self.assertIn(ending, self.output("board", BOARDS / name, "--column", 1))

    def test_moves_are_listed_above_10000_cells(self):
        def trace(rows, columns, *options):
            return self.output("board", "-", "--column", 0, *options,
                               stdin=open_board(rows, columns))
        self.assertIn("Initial board:", trace(10, 1000))
        self.assertNotIn("Initial board:", trace(10, 1001))
        self.assertEqual(trace(10, 1001).count("Down to row"), 9)
        self.assertEqual(trace(10, 1001, "--boards").count("2" + "0" * 1000), 10)

    def test_json_holds_the_board(self):
        found = self.json("board", CLASSIC, "--column", 2)
        del found["drops"]
        self.assertEqual(found, {"rows": 5, "columns": 6, "pegs": [[1, 1], [1, 4], [2, 2]]})

    def test_csv(self):
        self.assertEqual(
            self.output("board", CLASSIC, "--column", 2, "--rounds", 1, "--format", "csv"),
            "move,round,rule,row,column,ending\n0,0,0,0,2,\n1,1,1,1,2,\n2,1,2,1,3,stopped\n")


class AllColumns(CommandTest):
    def test_every_case(self):
        for options in [(), ("--solid-pegs",)]:
            for name in sorted({case["board"] for case in CASES}):
                drops = self.json("board", BOARDS / name, "--all-columns", *options)["drops"]
                for case in (case for case in CASES if case["board"] == name):
                    expected = case.get("with_solid_pegs", case) if options else case
                    self.assertIn({"column": case["column"], "ending": expected["ending"],
                                   "path": expected["path"]}, drops)

    def test_text_and_csv_give_the_endings(self):
        def endings(*options):
            return self.output("board", "-", "--all-columns", *options, stdin="1000\n0001\n0000\n")
        self.assertEqual(endings(), "Column 1: The ball landed in column 1.\n"
                                    "Column 2: The ball landed in column 1.\n"
                                    "Column 3: The ball is resting in row 0, column 3.\n")
        self.assertEqual(endings("--rounds", 1, "--format", "csv"),
                         "start,ending,row,column,moves,rounds\n"
                         "1,stopped,1,1,1,1\n2,stopped,1,1,2,1\n3,resting,0,3,0,1\n")

    def test_no_ball_can_start(self):
        arguments = ["board", "-", "--all-columns"]
        self.assertIn("No ball can start", self.output(*arguments, stdin="2 2 1 1 0 0"))
        self.assertEqual(self.json(*arguments, stdin="2 2 1 1 0 0")["drops"], [])

    def test_largest_board(self):
        """A slope from the top left gathers every ball into the last column."""
        slope = "".join("0" * row + "1" + "0" * (1999 - row) + "\n" for row in range(1999))
        lines = self.output("board", "-", "--all-columns",
                            stdin="0" * 2000 + "\n" + slope).splitlines()
        self.assertEqual(lines[1:], [f"Column {column}: The ball landed in column 1999."
                                     for column in range(1, 2000)])

    def test_not_with_one_column(self):
        self.assert_fails(2, "--column", "board", CLASSIC, "--all-columns", "--column", 2)
        self.assert_fails(2, "--check", "board", CLASSIC, "--all-columns", "--check", CLASSIC)


class Input(CommandTest):
    def test_standard_input(self):
        self.assertEqual(self.output("board", "-", "--column", 2, stdin=CLASSIC.read_text()), TRACE)

    def test_awkward_file_name(self):
        path = self.folder() / "planche à 100%s #1.txt"
        path.write_text(CLASSIC.read_text())
        for locale in ["C", "C.UTF-8"]:
            self.assertEqual(
                self.output("board", path, "--column", 2, environment={"LC_ALL": locale}), TRACE)

    def test_notice_stays_out_of_the_results(self):
        result = run("board", "-", "--column", 2, stdin=CLASSIC.read_text() + "7 7 7\n")
        self.assertEqual((result.returncode, result.stdout), (0, TRACE))
        self.assertIn("3 numbers", result.stderr)

    def test_asks_for_the_column(self):
        result = run("board", CLASSIC, stdin="2\r\n")
        self.assertEqual((result.returncode, result.stdout), (0, TRACE))
        self.assertIn("which column (0 to 5)?", result.stderr)

    def test_asks_again_at_a_terminal(self):
        keyboard, terminal = os.openpty()
        self.addCleanup(os.close, keyboard)
        self.addCleanup(os.close, terminal)
        os.write(keyboard, b"six\n6\n2\n")
        process = self.start("board", CLASSIC, stdin=terminal)
        output, messages = process.communicate(timeout=PATIENCE)
        self.assertEqual((process.returncode, output.decode()), (0, TRACE))
        self.assertEqual(messages.count(b"which column"), 3)

    def test_a_script_is_not_asked_again(self):
        self.assert_fails(2, "from 0 to 5", "board", CLASSIC, stdin="6\n2\n")
        self.assert_fails(2, "--column", "board", CLASSIC)
        self.assert_fails(2, "--column", "board", "-", stdin=CLASSIC.read_text())

    def test_bad_files(self):
        folder = self.folder()
        (folder / "bad.txt").write_text("2 2\n0 0\n0 7\n")
        (folder / "wide.txt").write_text(CLASSIC.read_text(), encoding="utf-16")
        for path, cause in [(folder / "bad.txt", "bad.txt, line 3, column 3: found “7”"),
                            (folder / "wide.txt", "UTF-16"), (folder / "none.txt", "none.txt"),
                            (folder, "Cannot read"), ("-", "standard input, line 1"),
                            ("/dev/zero", "32 MiB")]:
            with self.subTest(path=path):
                self.assert_fails(1, cause, "board", path, "--column", 0)

    def test_bad_options(self):
        self.assert_fails(2, "Name a board file", "board")
        self.assert_fails(2, "from 0 to 5", "board", CLASSIC, "--column", 6)
        self.assert_fails(2, "from 0 to 5", "board", CLASSIC, "--column", -1)
        self.assert_fails(2, "--rounds", "board", CLASSIC, "--column", 2, "--rounds", -1)
        self.assert_fails(2, "too many", "board", CLASSIC, 2)
        self.assert_fails(2, "peg at the top", "board", "-", "--column", 1, stdin="010\n000\n")
