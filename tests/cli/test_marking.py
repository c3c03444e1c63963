"""chancelab-cli board --check."""
import re
import subprocess
import sys

from support import BOARDS, PATIENCE, CommandTest, read_csv, read_json, run

ROOT = BOARDS.parent.parent
SHIPPED = ROOT / "data" / "boards"
CLASSIC = BOARDS / "classic.txt"
RIGHT = BOARDS / "classic-column-2.trace"
TRACE = RIGHT.read_text()
CHECK = ["board", CLASSIC, "--column", 2, "--check"]


def pupil(path, column, bug=""):
    """What a program prints that has this bug, named as in the manual."""
    pegs = [[int(cell) for cell in line.split()] for line in path.read_text().splitlines()[1:]]
    width, row, grids = len(pegs[0]), 0, []

    def show():
        grids.append("".join(
            str([2 if (r, c) == (row, column % width) else cell for c, cell in enumerate(cells)])
            + "\n" for r, cells in enumerate(pegs)))

    def is_peg(c):
        if 0 <= c < width or (c < 0 and bug == "reads index -1 as the far end of the row"):
            return pegs[row][c]
        return bug == "takes a wall for a peg"

    def move(down, across):
        nonlocal row, column
        if not 0 <= column + across < width and bug != "moves through a wall":
            return False
        if bug == "takes the pegs for solid" and pegs[row + down][column + across]:
            return False
        if bug == "wipes a peg that it passes over":
            pegs[row][column] = 0
        row, column = row + down, (column + across) % width
        if bug != "prints once a round":
            show()
        return True

    show()
    first = -1 if bug == "tries rule 3 before rule 2" else 1
    for _ in range(2 if bug == "stops after two rounds" else 20):
        if row == len(pegs) - 1:
            break
        if not pegs[row + 1][column] or bug == "falls without looking below":
            move(1, 0)
        elif bug == "gives up when the ball cannot fall":
            break
        moved = is_peg(column - first) and move(0, first)
        if (not moved or bug == "runs rule 3 after rule 2") and is_peg(column + first):
            move(0, -first)
        if bug == "prints once a round":
            show()
    return "\n".join(grids)


class Marking(CommandTest):
    def check(self, output, *arguments):
        result = run("board", *arguments, "--check", "-", "--format", "json", stdin=output)
        check, = read_json(result.stdout)["checks"]
        self.assertEqual((result.returncode, result.stderr),
                         (0 if check["result"] == "match" else 3, ""))
        return check

    def test_shipped_boards_catch_what_the_manual_says(self):
        table = re.findall(r"^\| `(\w+\.txt)` \| (\d+) \| (.+) \| `(.+)` \|$",
                           (ROOT / "docs" / "board.md").read_text(), re.MULTILINE)
        self.assertGreater(len(table), 10)
        for name, column, bug, result in table:
            with self.subTest(board=name, column=column, bug=bug):
                self.assertEqual(
                    [self.check(pupil(SHIPPED / name, int(column), flaw), SHIPPED / name,
                                "--column", column)["result"] for flaw in ["", bug]],
                    ["match", result])

    def test_a_mistake_as_data(self):
        check = self.check(pupil(CLASSIC, 3, "runs rule 3 after rule 2"), CLASSIC, "--column", 3)
        self.assertEqual(check, {
            "file": "standard input", "result": "rule-3-after-2", "move": 4, "rule": 3, "line": 25,
            "from": [1, 3], "expected": [2, 3], "found": [1, 2], "cell": None,
            "message": "Move 4 (line 25): Rule 3 was run after rule 2. It applies only if rule 2 "
                       "made no move. From row 1, column 3 the ball should move down by rule 1. "
                       "This grid has it in row 1, column 2."})

    def test_the_rules_are_those_given(self):
        two_rounds = pupil(CLASSIC, 2, "stops after two rounds")
        solid = pupil(SHIPPED / "squeeze.txt", 1, "takes the pegs for solid")
        plain = pupil(SHIPPED / "squeeze.txt", 1)
        for output, arguments, result in [
                (two_rounds, [CLASSIC, "--column", 2, "--rounds", 2], "match"),
                (TRACE, [CLASSIC, "--column", 2, "--rounds", 2], "went-on"),
                (solid, [SHIPPED / "squeeze.txt", "--column", 1, "--solid-pegs"], "match"),
                (plain, [SHIPPED / "squeeze.txt", "--column", 1, "--solid-pegs"], "onto-peg")]:
            self.assertEqual(self.check(output, *arguments)["result"], result)

    def test_bare_board_and_repeats(self):
        output = CLASSIC.read_text() + "Column? 2\n" + "".join(
            f"{grid}\n\n{grid}\n\n" for grid in TRACE.split("\n\n"))
        self.assertEqual(self.check(output, CLASSIC, "--column", 2)["result"], "match")


class Files(CommandTest):
    def test_a_line_for_each(self):
        folder = self.folder()
        (folder / "empty").write_text("")
        (folder / "essay.docx").write_bytes(b"PK\3\4\0\0")
        paths = [folder / "none", folder / "empty", folder, folder / "essay.docx", RIGHT]
        result = run(*CHECK, *paths)
        self.assertEqual((result.returncode, result.stderr), (1, ""))
        causes = ["No such file", "No board was printed", "directory", "not a text file",
                  "Matches: all 6 moves."]
        for line, path, cause in zip(result.stdout.splitlines(), paths, causes, strict=True):
            self.assertTrue(line.startswith(f"{path}: "), line)
            self.assertIn(cause, line)

        found = read_json(run(*CHECK, *paths, "--format", "json").stdout)
        self.assertEqual([check["result"] for check in found.pop("checks")],
                         ["unreadable", "no-grids", "unreadable", "unreadable", "match"])
        self.assertEqual(found, {"column": 2, "ending": "landed", "moves": 6})
        self.assertEqual(run(*CHECK, folder / "empty", RIGHT).returncode, 3)

    def test_ways_to_name_them(self):
        for arguments in [[CLASSIC, "--check", RIGHT, "-", "--column", 2],
                          ["--check", "-", RIGHT, "--column", 2, CLASSIC],
                          [CLASSIC, f"--check={RIGHT}", RIGHT, "--column=2"],
                          [CLASSIC, "--check", RIGHT, "--column", 2, "--check", RIGHT]]:
            self.assertEqual(self.output("board", *arguments, stdin=TRACE).count("Matches"), 2)
        self.assert_fails(2, "--check", *CHECK)
        self.assert_fails(2, "Only one", *CHECK, "-", "-")
        self.assert_fails(2, "--column", "board", CLASSIC, "--check", "-", stdin=TRACE)

    def test_encodings(self):
        path = self.folder() / "output"
        text = ("Größe?\n" + TRACE).replace("\n", "\r\n")
        for data in [text.encode("utf-8-sig"), text.encode("cp1252"), text.encode("utf-16"),
                     text.encode("utf-16")[:-1], ("\ufeff" + text).encode("utf-16-be")]:
            path.write_bytes(data)
            self.assertIn("Matches", self.output(*CHECK, path))

    def test_names_stay_text(self):
        name = '=1+1,"é"\n.txt'
        self.assertEqual(run(*CHECK, name).stdout.count("\n"), 1)
        self.assertEqual(
            read_json(run(*CHECK, name, "--format", "json").stdout)["checks"][0]["file"], name)
        row, = read_csv(run(*CHECK, name.replace("\n", ""), "--format", "csv").stdout)
        self.assertEqual((row["file"], row["result"]), ("'=1+1,\"é\".txt", "unreadable"))

    def test_csv(self):
        rows = read_csv(run(*CHECK, RIGHT, "-", "--format", "csv",
                            stdin=pupil(CLASSIC, 2, "prints once a round")).stdout)
        self.assertEqual([",".join(list(row.values())[1:-1]) for row in rows],
                         ["match,,,,,,,,,", "not-printed,1,1,7,0,2,1,2,1,3"])

    def test_programs_that_never_end(self):
        trap = pupil(SHIPPED / "trap.txt", 1).split("\n\n")
        for board, column, opening, loop, status, words in [
                (SHIPPED / "trap.txt", 1, trap[0] + "\n", f"{trap[1]}\n{trap[2]}\n", 0, "bouncing"),
                (CLASSIC, 1, "", pupil(CLASSIC, 1), 0, "no move"),
                (CLASSIC, 2, "", TRACE, 3, "after the end"),
                (CLASSIC, 2, TRACE, "Again? ", 1, "32 MiB")]:
            with self.subTest(words=words), subprocess.Popen(
                    [sys.executable, "-c",
                     f"print({opening!r})\nwhile True: print({loop!r} * 1000)"],
                    stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as program:
                process = self.start("board", board, "--column", column, "--check", "-",
                                     stdin=program.stdout)
                output, _ = process.communicate(timeout=PATIENCE)
                program.kill()
                self.assertIn(words, output.decode())
                self.assertEqual(process.returncode, status)
