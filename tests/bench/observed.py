"""How long chancelab-cli takes to read a million rows of real results, in each form."""
import random
import resource
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROWS = 1_000_000


def sheets(program: str) -> Iterator[tuple[str, list[str], str]]:
    pick = random.Random(1)
    faces = pick.choices("123456", k=ROWS)
    sides = pick.choices(["heads", "Tails"], k=ROWS)
    yield "a roll a line", ["dice"], "\n".join(faces)
    yield "heads or tails a line", ["coins"], "Side\r\n" + "\r\n".join(sides)
    yield "HTTH on one line", ["coins"], "".join(side[0].upper() for side in sides)
    yield "value;count", ["dice"], "value;count\n" + "\n".join(
        f"{face};{pick.randrange(1, 10**6):,}".replace(",", ".") for face in faces)
    yield "group,value", ["dice"], "group,value\n" + "\n".join(
        f'"Pair {pick.randrange(15)}",{face}' for face in faces)
    yield "its own list of needles", ["needles"], subprocess.run(
        [program, "needles", "-n", str(ROWS), "--seed", "1", "--each", "--format", "csv"],
        check=True, capture_output=True, text=True).stdout


def cpu_seconds(command: list[str]) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def main(program: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "rows.csv"
        for name, command, text in sheets(program):
            path.write_text(text)
            seconds = min(cpu_seconds([program, *command, "--observed", str(path)])
                          for _ in range(3))
            print(f"{name:<26}{len(text) / 1e6:6.1f} MB{1000 * seconds:8.0f} ms", flush=True)


if __name__ == "__main__":
    main(sys.argv[1])
