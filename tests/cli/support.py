"""Runs the program named by CHANCELAB_CLI."""
import csv
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["CHANCELAB_CLI"]
BOARDS = Path(__file__).resolve().parent.parent / "boards"
ENVIRONMENT = {**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "", "G_DEBUG": "fatal-warnings"}
PATIENCE = 120  # seconds; only there to end a hang


def run(*arguments, stdin="", stdout=subprocess.PIPE, environment=None):
    return subprocess.run(
        [PROGRAM, *map(str, arguments)], input=stdin, stdout=stdout, stderr=subprocess.PIPE,
        encoding="utf-8", env={**ENVIRONMENT, **(environment or {})}, timeout=PATIENCE)


def experiments():
    """The ids that --help lists, so that a new experiment is tested by being there."""
    listing = run("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    names = [line.split()[0] for line in listing.splitlines()]
    return [name for name in names if "--trials" in run(name, "--help").stdout]


def read_json(text):
    def refuse(constant):
        raise ValueError(f"{constant} is not JSON")
    return json.loads(text, parse_constant=refuse)


def read_csv(text):
    return list(csv.DictReader(text.splitlines(), strict=True))


def counts(report):
    return [outcome["count"] for outcome in report["outcomes"]]


class CommandTest(unittest.TestCase):
    def output(self, *arguments, **options):
        """Of a run that must succeed, with nothing to say on standard error."""
        result = run(*arguments, **options)
        self.assertEqual((result.returncode, result.stderr), (0, ""), arguments)
        return result.stdout

    def json(self, *arguments, **options):
        return read_json(self.output(*arguments, "--format", "json", **options))

    def csv(self, *arguments):
        return read_csv(self.output(*arguments, "--format", "csv"))

    def assert_fails(self, status, cause, *arguments, **options):
        result = run(*arguments, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertFalse(result.stdout)
        self.assertIn(cause, result.stderr)

    def start(self, *arguments, stdin=subprocess.DEVNULL):
        process = self.enterContext(subprocess.Popen(
            [PROGRAM, *map(str, arguments)], stdin=stdin, stdout=subprocess.PIPE,
            stderr=subprocess.PIPE, bufsize=0, env=ENVIRONMENT))
        self.addCleanup(process.kill)
        return process

    def folder(self):
        return Path(self.enterContext(tempfile.TemporaryDirectory()))
