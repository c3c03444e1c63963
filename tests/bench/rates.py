#!/usr/bin/env python3
"""Prints a Markdown table of chancelab-cli's trial rates beside those of tuned NumPy.

Run it on an idle machine, with a Python that has NumPy. NumPy 2 is the stronger rival.
"""
import argparse
import os
import subprocess
import time

import numpy as np

import baseline

WORKLOADS: dict[str, baseline.Workload] = {
    "needles": baseline.needles(0.5),
    "needles --length 5": baseline.needles(2.5),
    "coins": baseline.fair_coin,
    "coins --heads 0.3": baseline.unfair_coins(1, 0.3),
    "coins --coins 12": baseline.fair_coins(12),
    "coins --coins 100 --heads 1/3": baseline.unfair_coins(100, 1 / 3),
    "coins --coins 1000": baseline.fair_coins(1000),
    "dice d6": baseline.dice(1, 6),
    "dice d1000": baseline.dice(1, 1000),
    "dice 3d6": baseline.dice(3, 6),
    "dice 20d20": baseline.dice(20, 20),
    "dice 100d6": baseline.dice(100, 6),
    "dice 4d6kh3": baseline.all_but_lowest(4, 6),
    "dice 2d20kh1": baseline.highest_die(2, 20),
    "dice 100d6kh50": baseline.highest_dice(100, 6, 50),
    "dice 2d6+d8-1": baseline.mixed_dice(6, 6, 8),
    "dice d{1,2,3,4,5,6:3}": baseline.loaded_die(1, 1, 1, 1, 1, 3),
    "pin": baseline.pin(3, 1),
    "pin --pattern ???? --guesses 3": baseline.pin(4, 3),
    "pin --pattern ????????????": baseline.pin(12, 1),
}
REPEATS = 3  # the best counts, since a disturbance can only slow a run down
MOST_TRIALS = 10 ** 12


def time_run(command: list[str], trials: int) -> float:
    start = time.perf_counter()
    subprocess.run([*command, "-n", str(trials), "--seed", "1", "--format", "json"],
                   stdout=subprocess.DEVNULL, check=True)
    return time.perf_counter() - start


def program_rate(command: list[str], seconds: float) -> float:
    """Trials a second, over a whole run: starting up and the exact law are included."""
    trials = 100_000
    while True:
        elapsed = min(time_run(command, trials) for _ in range(REPEATS))
        if elapsed >= 0.7 * seconds or trials == MOST_TRIALS:
            return trials / elapsed
        # A short run is mostly starting up, so this takes a few rounds.
        trials = min(round(trials * seconds / elapsed), MOST_TRIALS)


def millions(rate: float) -> str:
    return f"{rate / 1e6:,.{0 if rate >= 1e8 else 1}f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="the path of chancelab-cli")
    parser.add_argument("--seconds", type=float, default=0.5,
                        help="the length of one timed run (default: %(default)s)")
    options = parser.parse_args()

    version = subprocess.check_output([options.program, "--version"], text=True).strip()
    cores = len(os.sched_getaffinity(0))
    print(f"Millions of trials a second: {version} and NumPy {np.__version__}.\n")
    print(f"| command | NumPy, 1 thread | 1 thread | times NumPy | every core ({cores}) |")
    print("| --- | ---: | ---: | ---: | ---: |")
    for arguments, work in WORKLOADS.items():
        command = [options.program, *arguments.split()]
        rival = max(baseline.rate(work, options.seconds) for _ in range(REPEATS))
        one = program_rate([*command, "--threads", "1"], options.seconds)
        every = program_rate(command, options.seconds)
        print(f"| `{arguments}` | {millions(rival)} | {millions(one)} | {one / rival:.1f} "
              f"| {millions(every)} |", flush=True)


if __name__ == "__main__":
    main()
