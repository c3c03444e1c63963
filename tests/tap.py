"""Runs the unittest cases in a file and reports each one to meson, in TAP."""

import sys
import unittest
from pathlib import Path


def cases(suite):
    for member in suite:
        yield from cases(member) if isinstance(member, unittest.TestSuite) else [member]


def main(path, *names):
    loader = unittest.TestLoader()
    loader.testNamePatterns = [f"*{name}*" for name in names] or None
    found = list(cases(loader.discover(str(Path(path).parent), Path(path).name)))
    print(f"1..{len(found)}")
    for number, case in enumerate(found, 1):
        result = unittest.TestResult()
        unittest.TestSuite([case]).run(result)
        for failed, trace in result.failures + result.errors:
            print(failed, trace, sep="\n", file=sys.stderr)
        print("ok" if result.wasSuccessful() else "not ok", number, case.id(), flush=True)
    return not found


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
