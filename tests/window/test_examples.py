"""Finds the commands in the README, the docs and the man pages, and tries them as printed."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from driver import WindowTest, cli

PROJECT = Path(__file__).resolve().parents[2]
PAGES = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]
# These build, install or measure, which is the work of build-aux/check-install and the benchmarks.
NOT_RUN = re.compile(r"^(build-aux/|\.ci/|meson |sudo apt )|tests/bench/")


def examples():
    """Each is a command, and what it prints if the page shows that."""
    for page in PAGES:
        for language, block in re.findall(r"^```(\w*)\n(.*?)^```", page.read_text(), re.M | re.S):
            block = re.sub(r"\\\n|\n +(?=\[)", " ", block)
            if block.startswith("$ "):
                yield from re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)
            elif language == "sh" or block.startswith("chancelab"):
                yield from ((line, None) for line in block.splitlines() if line)
    for page in PROJECT.glob("data/man/*.in"):
        for block in re.findall(r"^\.EX\n(.*?)^\.EE", page.read_text(), re.M | re.S):
            yield from ((line, None) for line in block.replace("\\-", "-").splitlines())


class Examples(WindowTest):
    def setUp(self):
        """Makes a folder that passes for the checkout, and has the files that examples name."""
        super().setUp()
        for files in "tests/examples", "data/boards", "data/labs":
            shutil.copytree(PROJECT / files, self.folder, dirs_exist_ok=True)
        shutil.copytree(PROJECT / "data", self.folder / "data")
        (self.folder / "build").mkdir()
        (self.folder / "build/chancelab-cli").symlink_to(os.environ["CHANCELAB_CLI"])

    def check_scripts_exist(self, command):
        for path in re.findall(r"(?<!\S)(?:build-aux|tests|\.ci)/[\w./-]+", command):
            self.assertTrue((PROJECT / path).is_file(), path)

    def check_synopsis(self, command):
        usage = cli(command.split()[1], "--help")
        for option in re.findall(r"(?<=[ \[])--?[a-z][a-z-]*", command):
            self.assertRegex(usage, rf" {option}[ =,]")

    def check_window_opens(self, command):
        paths = [self.folder / word for word in shlex.split(command, comments=True)[1:]]
        self.assertTrue(all(path.is_file() for path in paths))
        self.assertEqual(len(self.start(*paths).root.children), 1,
                         "a message stands over the window")

    def check_runs(self, command, printed):
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command], cwd=self.folder, input="", text=True,
            capture_output=True,
            env={**os.environ, "PATH": f"{self.folder / 'build'}:{os.environ['PATH']}"})
        if printed is None:
            self.assertEqual(result.returncode, 0, result.stderr)
        else:
            self.assertEqual(result.stdout + result.stderr, printed)

    def test_every_example_works(self):
        found = list(examples())
        self.assertTrue(any(printed for _, printed in found))
        for command, printed in found:
            with self.subTest(command):
                if NOT_RUN.search(command):
                    self.check_scripts_exist(command)
                elif re.match(r"chancelab-cli .* \[(-|[A-Z])", command):
                    self.check_synopsis(command)
                elif re.match(r"(build/)?chancelab( |$)", command):
                    self.check_window_opens(command)
                else:
                    self.check_runs(command, printed)
