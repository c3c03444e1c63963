"""Bash completion, called as bash calls it when Tab is pressed at the end of a line."""
import re
import subprocess
from pathlib import Path

from support import ENVIRONMENT, PROGRAM, CommandTest, experiments

SCRIPT = Path(__file__).resolve().parents[2] / "data/completions/chancelab-cli"
PRESS_TAB = r"""
source /usr/share/bash-completion/bash_completion
source "$1"
COMP_LINE="chancelab-cli $3" COMP_POINT=${#COMP_LINE}
COMP_WORDS=(chancelab-cli "${@:4}") COMP_CWORD=$(($# - 3))
_chancelab_cli "$2"
printf '%s\n' "${COMPREPLY[@]}"
"""


class Completion(CommandTest):
    def offers(self, line):
        folder = self.folder()
        for name in "a board.txt", "sheet.pdf":
            (folder / name).touch()
        words = re.split(" |(=)", line)
        result = subprocess.run(
            ["bash", "-c", PRESS_TAB, "bash", SCRIPT, PROGRAM, line,
             *(word for word in words if word is not None)],
            cwd=folder, env=ENVIRONMENT, text=True, capture_output=True, check=True)
        return set(filter(None, result.stdout.splitlines()))

    def test_commands(self):
        self.assertEqual(self.offers(""),
                         {*experiments(), "board", "quiz", "run", "--help", "--version"})
        self.assertEqual(self.offers("mo"), {"monty-hall"})

    def test_each_command_has_its_own_options(self):
        self.assertEqual(self.offers("galton --r"), {"--rows", "--right"})
        self.assertEqual(self.offers("coins --each --tr"), {"--trials"})
        self.assertEqual(self.offers("quiz --tr"), set())
        self.assertEqual(self.offers("nonsense --"), set())

    def test_values(self):
        self.assertEqual(self.offers("dice --format "), {"text", "json", "csv"})
        self.assertEqual(self.offers("dice --format=j"), {"json"})
        self.assertEqual(self.offers("dice --view s"), {"scene", "samples"})
        for line in "galton -n ", "galton --trials ", "galton --seed ":
            self.assertEqual(self.offers(line), set(), line)

    def test_files_only_where_one_can_stand(self):
        for line in "board a", "board --solid-pegs a", "board x --check y a", "dice --observed a":
            self.assertEqual(self.offers(line), {"a board.txt"}, line)
        self.assertEqual(self.offers("quiz --worksheet "), {"sheet.pdf"})
        self.assertEqual(self.offers("dice a"), set())
