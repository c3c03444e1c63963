"""Times `board --all-columns` on the largest boards: python3 boards.py PATH-TO-chancelab-cli"""
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable

SIZE = 2000
ROWS: dict[str, Callable[[int], str]] = {
    "no pegs": lambda row: "0" * SIZE,
    "half pegs, at random": lambda row: f"{random.getrandbits(SIZE):0{SIZE}b}",
    "a side step in every row": lambda row: ("1000" if row % 2 else "0001") * (SIZE // 4),
    "a slope that gathers every ball": lambda row: ("0" * row + "1").ljust(SIZE, "0"),
}


def seconds(*command: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def main(program: str) -> None:
    random.seed(1)
    print("| board | text | JSON |\n| --- | ---: | ---: |")
    for name, spell in ROWS.items():
        with tempfile.NamedTemporaryFile("w") as file:
            rows = ["0" * SIZE, *map(spell, range(SIZE - 1))]
            print(SIZE, SIZE, file=file)
            print(*map(" ".join, rows), sep="\n", file=file, flush=True)
            times = [min(seconds(program, "board", file.name, "--all-columns", "--format", form)
                         for _ in range(3)) for form in ["text", "json"]]
        print(f"| {name} | {times[0]:.2f} | {times[1]:.2f} |")


if __name__ == "__main__":
    main(sys.argv[1])
