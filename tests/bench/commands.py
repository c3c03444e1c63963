"""Times whole commands: python3 commands.py PATH-TO-chancelab-cli PATH-TO-bare-loop"""
import os
import subprocess
import sys
import tempfile
import time

EXACT = ["dice 100d100", "dice 1000d6", "dice 50d20kh25", "dice 100d10kh50", "dice 2d6",
         "coins --coins 10000 --heads 0.123", "galton --rows 200 --right 0.123",
         "draws --bag a:500000,b:500000 --draw 1000 --target a",
         "birthday --people 1000 --days 1e6", "collector --kinds 1000", "streaks --flips 1000"]
SAMPLES = ["coins", "needles", "dice 3d6", "dice 1000d6", "galton --rows 200"]
LISTED = ["dice d6", "coins", "pin", "dice 3d6", "needles", "galton", "monty-hall", "draws"]
ROWS = 5_000_000


def measure(*command: object) -> tuple[float, float]:
    """The best of three: seconds, and the peak of memory in MiB. The output goes to a file."""
    runs = []
    for _ in range(3):
        with tempfile.TemporaryFile() as output:
            start = time.perf_counter()
            process = subprocess.Popen(list(map(str, command)), stdout=output)
            _, status, usage = os.wait4(process.pid, 0)
            runs.append((time.perf_counter() - start, usage.ru_maxrss / 1024))
            process.returncode = os.waitstatus_to_exitcode(status)
            if process.returncode != 0:
                raise SystemExit(f"{command} failed")
    return min(runs)


def main(program: str, bare_loop: str) -> None:
    def run(arguments: str) -> tuple[float, float]:
        return measure(program, *arguments.split(), "--seed", 1)

    print("| exact law alone | seconds |\n| --- | ---: |")
    for arguments in EXACT:
        print(f"| `{arguments}` | {run(arguments + ' -n 0 --format json')[0]:.3f} |")

    print("\n| 100,000 samples of 25 | seconds | as one run |\n| --- | ---: | ---: |")
    for arguments in SAMPLES:
        print(f"| `{arguments}` | {run(arguments + ' -n 25 --samples 1e5 --format csv')[0]:.2f} "
              f"| {run(arguments + ' -n 2500000 --format csv')[0]:.2f} |")

    print(f"\n| `--each`, {ROWS:,} rows to a file | CSV | text |\n| --- | ---: | ---: |")
    print(f"| a bare `fprintf` loop | {measure(bare_loop, ROWS)[0]:.2f} | |")
    for arguments in LISTED:
        times = [run(f"{arguments} --each -n {ROWS} --format {form}")[0]
                 for form in ("csv", "text")]
        print(f"| `{arguments}` | {times[0]:.2f} | {times[1]:.2f} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
