"""Usage: manual.py TEMPLATE PROGRAM VERSION DATADIR

Prints a man page whose commands and options are those of the program's own --help.
"""

import os
import re
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path

Option = tuple[str, str]  # how it is typed, and what it does


def roff(text: str) -> str:
    """The text as itself, in ASCII, which every formatter reads alike."""
    special = {"\\": r"\e", "-": r"\-", '"': r"\(dq", "'": r"\(aq", "…": "..."}
    escaped = "".join(special.get(c, c if c.isascii() else rf"\[u{ord(c):04X}]") for c in text)
    return r"\&" + escaped if escaped.startswith(".") else escaped


def styled(syntax: str) -> str:
    """Bold for what is typed as it stands, and italics for what is to be filled in."""
    return r"\fB" + re.sub(r"\b[A-Z]+\b", r"\\fI\g<0>\\fB", roff(syntax)) + r"\fR"


def table(options: Iterable[Option]) -> str:
    return "\n".join(f".TP\n{styled(syntax)}\n{roff(meaning)}" for syntax, meaning in options)


class Help:
    def __init__(self, *command: str) -> None:
        text = subprocess.check_output([*command, "--help"], encoding="utf-8",
                                       env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "C"})
        usage, *paragraphs = text.strip().split("\n\n")
        self.synopsis = styled(usage.removeprefix("Usage:").strip())
        self.description = "\n.PP\n".join(roff(p) for p in paragraphs if "\n  " not in p)
        self.commands: list[str] = re.findall(r"^  ([a-z][\w-]*)", "\n".join(paragraphs), re.M)
        self.options: list[Option] = re.findall(r"^  (-\S+(?: -\S+)?) +(.+)", text, re.M)


def command_parts(program: str, names: list[str]) -> dict[str, str]:
    """What all experiments share is said once, and the rest under each command."""
    helps = {name: Help(program, name) for name in names}
    experiments = [name for name in names if "-n, --trials=N" in dict(helps[name].options)]
    shared = [option for option in helps[experiments[0]].options
              if all(option in helps[name].options for name in experiments)]
    sections = []
    for name, command in helps.items():
        own = [option for option in command.options
               if name not in experiments or option not in shared]
        sections += [f".SS {roff(name)}", command.synopsis, ".PP", command.description, table(own)]
        if name in experiments:
            sections += [".PP", "It also takes the options of every experiment."]
    return {"commands": "\n".join(sections), "options": table(shared)}


def main(template: str, program: str, version: str, datadir: str) -> None:
    program = os.path.abspath(program)
    top = Help(program)
    parts = {"version": version, "datadir": roff(datadir), "synopsis": top.synopsis,
             "description": top.description, "options": table(top.options)}
    if top.commands:
        parts |= command_parts(program, top.commands)
    page = Path(template).read_text()
    for name, part in parts.items():
        page = page.replace(f"@{name}@", part)
    print(page, end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
