"""Each limit in the docs, from just inside and just outside, and files that go wrong."""
import os
import resource
import signal
import subprocess
from pathlib import Path

from support import BOARDS, ENVIRONMENT, PATIENCE, PROGRAM, CommandTest

MIB = 1 << 20
LAB = "[Chance Lab]\nversion=1\npage=coins\nseed=1\n"
CLASSIC = BOARDS / "classic.txt"
COINS_LAB = BOARDS.parent / "labs" / "coins.chancelab"
MOST_MEMORY = 2048  # MiB; only there to end a runaway
IS_SANITIZED = b"__asan_init" in Path(PROGRAM).read_bytes()


def cap_memory():
    if not IS_SANITIZED:  # ASan reserves terabytes of addresses, and has a cap of its own
        resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY * MIB,) * 2)


def capped(*arguments, stdin="", stdout=subprocess.PIPE):
    return subprocess.run(
        [PROGRAM, *map(str, arguments)], input=stdin, stdout=stdout, stderr=subprocess.PIPE,
        encoding="utf-8", timeout=PATIENCE, preexec_fn=cap_memory,
        env={**ENVIRONMENT, "ASAN_OPTIONS": f"hard_rss_limit_mb={MOST_MEMORY}"})


def listed(count):
    return ",".join(map(str, range(1, count + 1)))


def padded(text, size, line):
    """With as many such lines as fit, and then empty ones."""
    text += line * ((size - len(text)) // len(line))
    return text.ljust(size, "\n")


# A command, the last value that it takes and the first that it refuses.
SETTINGS = [
    ("coins --seed {}", 0, -1), ("coins --seed {}", 2**32 - 1, 2**32),
    ("coins --threads {}", 1, 0), ("coins --threads {}", 256, 257),
    ("coins --coins {}", 1, 0), ("coins --coins {}", 10000, 10001),
    ("coins --heads {}", 0, "-1e-18"), ("coins --heads {}", 1, "1.00000000000000001"),
    ("coins --heads {}", "1e-18", "1e-19"),
    ("galton --rows {}", 1, 0), ("galton --rows {}", 200, 201),
    ("galton --right {}", 0, "-1e-18"), ("galton --right {}", 1, "1.00000000000000001"),
    ("needles --spacing 1 --length {}", "1e-6", "0.000000999"),
    ("needles --spacing 1 --length {}", 100, "100.000001"),
    ("needles --spacing 1e6 --length {}", 10**6, 10**6 + 1),
    ("needles --spacing {}", 10**6, 10**6 + 1),
    ("needles --length 1e-18 --spacing {}", "1e-18", 0),
    ("dice 500d2+{}d2", 500, 501), ("dice 50d2kh1+{}d2kh1", 50, 51), ("dice d{}", 1000, 1001),
    ("dice d{{{}}}", listed(1000), listed(1001)), ("dice d{{1,2:{}}}", 9999, 10000),
    ("dice d{{0,{}}}", 10**6, 10**6 + 1), ("dice d{{0,{}}}", -10**6, -10**6 - 1),
    ("dice d2+{}", 10**6 - 2, 10**6 - 1), ("dice d{{0,1,{}}}", 20000, 20001),
    ("dice 100d{}dl1", 100, 200),
    ("draws --bag a,b:{}", 10**6 - 1, 10**6), ("draws --bag {}", listed(1000), listed(1001)),
    ("draws --bag {}", "ü" * 100, "ü" * 101), ("draws --target red --draw {}", 5, 6),
    ("draws --target red --replace --draw {}", 1000, 1001), ("draws --draw {}", 1, 0),
    ("pin --pattern {}?", "1" * 15, "1" * 16), ("pin --pattern {}", "?" * 12, "?" * 13),
    ("pin --guesses {}", 1000, 1001), ("pin --guesses {}", 1, 0),
    ("birthday --people {}", 1, 0), ("birthday --people {}", 1000, 1001),
    ("birthday --days {}", 1, 0), ("birthday --days {}", 10**6, 10**6 + 1),
    ("monty-hall --doors {}", 3, 2), ("monty-hall --doors {}", 1000, 1001),
    ("collector --kinds {}", 1, 0), ("collector --kinds {}", 1000, 1001),
    ("streaks --flips {}", 1, 0), ("streaks --flips {}", 1000, 1001),
]
QUIZZES = [
    ("-n {}", 1, 0), ("-n {}", 10000, 10001), ("--max {}", 10**6, 10**6 + 1),
    ("--min {}", -10**6, -10**6 - 1), ("--tables {}", 1, 0), ("--tables {}", 1000, 1001),
]


class Limits(CommandTest):
    def assert_limit(self, inside, outside, status):
        self.assertEqual(inside.returncode, 0, inside.stderr)
        self.assertEqual((outside.returncode, outside.stdout), (status, ""), outside.stderr)
        self.assertRegex(outside.stderr, r"\Achancelab-cli: .+\n\Z")

    def assert_file_limit(self, command, most, make, said):
        inside, outside = (capped(*command.split(), stdin=make(size)) for size in (most, most + 1))
        self.assert_limit(inside, outside, 1)
        self.assertIn(said, outside.stderr)

    def test_settings(self):
        for command, *values in ([(command + " -n 20", *rest) for command, *rest in SETTINGS] +
                                 [("quiz " + command, *rest) for command, *rest in QUIZZES]):
            with self.subTest(command, inside=str(values[0])[:20]):
                self.assert_limit(*(capped(*command.format(value).split()) for value in values), 2)

    def test_trials(self):
        self.assert_limit(capped("coins", "-n", 0), capped("coins", "-n", -1), 2)
        self.assert_fails(2, "1,000,000,000,000", "coins", "-n", 10**12 + 1)
        longest = self.start("coins", "-n", 10**12, "--each", "--format", "csv", "--seed", 1)
        self.assertEqual(longest.stdout.readline(), b"trial,value,faces\n")

    def test_worksheets(self):
        def sheets(questions, versions):
            return capped("quiz", "--max", 99, "-n", questions, "--versions", versions,
                          "--worksheet", self.folder() / "sheet.pdf")
        self.assert_limit(sheets(100, 200), sheets(1, 201), 2)
        self.assert_fails(2, "20,000", "quiz", "-n", 6667, "--versions", 3,
                          "--worksheet", self.folder() / "sheet.pdf")

    def test_boards(self):
        command = "board - --column 0 --format csv"
        self.assert_file_limit(command, 2000, lambda rows: ("0 " * 2000 + "\n") * rows, "2,000")
        self.assert_file_limit(command, 2000, lambda columns: ("0 " * columns + "\n") * 3, "2,000")
        self.assert_file_limit(command, 32 * MIB, lambda size: padded(
            "0 0 0\n0 0 0\n", size, "#" * 999 + "\n"), "32 MiB")

    def test_outputs(self):
        board = self.folder() / "board.txt"
        board.write_text("0 0 0 0\n" * 2)
        grids = "2 0 0 0\n0 0 0 0\n\n0 0 0 0\n2 0 0 0\n"
        results = [capped("board", board, "--column", 0, "--check", "-",
                          stdin=padded("", size - len(grids), "x" * 999 + "\n") + grids)
                   for size in (32 * MIB, 32 * MIB + len(grids))]
        self.assertEqual([result.returncode for result in results], [0, 1], results[0].stdout)
        self.assertIn("32 MiB", results[1].stdout)

    def test_real_throws(self):
        command = "coins --observed - --format csv"
        self.assert_file_limit(command, 1000, lambda groups: "Group,heads,tails\n" + "".join(
            f"Team {group},1,2\n" for group in range(groups)), "1,000")
        self.assert_file_limit(command, 10**12, lambda all: f"heads,1\ntails,{all - 1}\n",
                               "1,000,000,000,000")
        self.assert_file_limit(command, 2 * 10**6, lambda cells: ",".join("H" * cells), "2,000,000")
        self.assert_file_limit(command, 256 * MIB, lambda size: padded(
            "heads,1\ntails,2\n", size, " " * 9999 + "\n"), "256 MiB")

    def test_labs(self):
        for most, make, said in [
            (32 * MIB, lambda size: padded(LAB, size, "#" * 999 + "\n"), "32 MiB"),
            (100, lambda length: f"{LAB}title={'ü' * length}", "100"),
            (10000, lambda length: f"{LAB}instructions={'ü' * length}", "10,000"),
            (1000, lambda groups: LAB + "".join(
                f"[Group {group}]\ncounts=0:1;\n" for group in range(groups)), "1,000"),
            (10**12, lambda all: f"{LAB}[Group 1]\ncounts=0:1;1:{all - 1};", "1,000,000,000,000"),
            (2000, lambda rows: LAB.replace("coins", "board") + "[Board]\nrows=" + "0;" * rows,
             "2,000"),
        ]:
            with self.subTest(said):
                self.assert_file_limit("run -", most, make, said)


class Mishaps(CommandTest):
    PRINTERS = [("board", CLASSIC, "--column", 2), ("board", CLASSIC, "--all-columns"),
                ("board", CLASSIC, "--column", 2, "--check", BOARDS / "classic-column-2.trace"),
                ("dice",), ("dice", "--format", "json"), ("dice", "--samples", 5),
                ("dice", "--each", "-n", 10**12), ("quiz", "--seed", 1), ("run", COINS_LAB),
                ("dice", "--observed", BOARDS.parent / "examples" / "monday.csv"), ("--help",)]
    SAVERS = [("dice", "--figure", "a.svg"), ("dice", "--figure", "a.png"),
              ("board", CLASSIC, "--all-columns", "--figure", "a.pdf"),
              ("run", COINS_LAB, "--figure", "a.svg"), ("quiz", "--worksheet", "a.pdf")]

    def test_what_is_no_text_file_is_named_and_refused(self):
        folder = self.folder()
        self.output("dice", "--figure", folder / "picture.png")
        for command in [("board", "--column", 0), ("galton",), ("dice", "--observed"), ("run",),
                        ("board", CLASSIC, "--column", 2, "--check")]:
            for path in [folder, folder / "picture.png", folder / "missing", "/dev/zero"]:
                with self.subTest(command, path=path):
                    result = capped(*command, path)
                    self.assertIn(result.returncode, (1, 2) if "galton" in command else (1,))
                    self.assertIn(str(path), result.stdout + result.stderr)

    def test_a_full_disk_is_reported(self):
        for command in self.PRINTERS:
            with self.subTest(command), open("/dev/full", "w") as full:
                result = capped(*command, stdout=full)
                self.assertEqual(result.returncode, 1)
                self.assertIn("No space left", result.stderr)

    def test_a_closed_pipe_ends_the_program(self):
        reading, writing = os.pipe()
        os.close(reading)
        self.addCleanup(os.close, writing)
        for command in self.PRINTERS:
            with self.subTest(command):
                self.assertEqual(capped(*command, stdout=writing).returncode, -signal.SIGPIPE)

    def test_a_failed_save_leaves_all_as_it_was(self):
        def fill_disk():
            resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

        for *command, name in self.SAVERS:
            with self.subTest(command):
                folder = self.folder()
                (folder / name).write_text("before")
                (folder / f"folder-{name}").mkdir()
                for path in name, f"folder-{name}", f"no/{name}":
                    result = subprocess.run(
                        [PROGRAM, *map(str, command), folder / path], env=ENVIRONMENT, text=True,
                        capture_output=True, timeout=PATIENCE,
                        preexec_fn=fill_disk if path == name else None)
                    self.assertEqual(result.returncode, 1, result.stderr)
                    self.assertIn(path, result.stderr)
                self.assertEqual((folder / name).read_text(), "before")
                self.assertEqual(len(list(folder.rglob("*"))), 2)
