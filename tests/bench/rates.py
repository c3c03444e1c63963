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

TRAP = os.path.relpath(os.path.join(__file__, "../../../data/boards/galton/trap.txt"))
WORKLOADS: dict[str, baseline.Workload] = {
    "galton": baseline.triangle(12),
    "galton --rows 200": baseline.fair_coins(200),
    "galton --rows 50 --right 0.3": baseline.unfair_coins(50, 0.3),
    f"galton {TRAP}": baseline.drawn_board(TRAP),
    "needles": baseline.needles(0.5),
    "needles --length 200": baseline.needles(100),
    "needles --length 5": baseline.needles(2.5),
    "coins": baseline.fair_coin,
    "coins --heads 0.3": baseline.unfair_coins(1, 0.3),
    "coins --coins 12": baseline.fair_coins(12),
    "coins --coins 100 --heads 1/3": baseline.unfair_coins(100, 1 / 3),
    "coins --coins 37 --heads 0.123": baseline.unfair_coins(37, 0.123),
    "coins --coins 1000": baseline.fair_coins(1000),
    "dice d6": baseline.dice(1, 6),
    "dice d7": baseline.dice(1, 7),
    "dice 13d17": baseline.dice(13, 17),
    "dice 10d10kh3": baseline.highest_dice(10, 10, 3),
    "dice d1000": baseline.dice(1, 1000),
    "dice 3d6": baseline.dice(3, 6),
    "dice 20d20": baseline.dice(20, 20),
    "dice 100d6": baseline.dice(100, 6),
    "dice 4d6kh3": baseline.all_but_lowest(4, 6),
    "dice 2d20kh1": baseline.highest_die(2, 20),
    "dice 100d6kh50": baseline.highest_dice(100, 6, 50),
    "dice 2d6+d8-1": baseline.mixed_dice(6, 6, 8),
    "dice d{1,2,3,4,5,6:3}": baseline.loaded_die(1, 1, 1, 1, 1, 3),
    "draws --bag red:3,blue:2,yellow:2,green:1": baseline.spinner(3, 2, 2, 1),
    "draws --bag a:300000,b:1,c:699999": baseline.spinner(300_000, 1, 699_999),
    "draws --bag " + ",".join(f"{kind}:1000" for kind in range(1, 1001)):
        baseline.spinner(*[1000] * 1000),
    "draws --bag ace:4,other:48 --draw 5 --target ace": baseline.draws(52, 4, 5),
    "draws --bag ace:4,other:48 --draw 52 --target ace": baseline.draws(52, 4, 52),
    "draws --bag mine:6,other:43 --draw 6 --target mine": baseline.draws(49, 6, 6),
    "draws --bag a:4e5,b:6e5 --draw 1000 --target a": baseline.draws(10 ** 6, 400_000, 1000),
    "draws --bag a:3,b:2 --draw 10 --target a --replace": baseline.unfair_coins(10, 0.6),
    "pin": baseline.pin(3, 1),
    "pin --pattern ???? --guesses 3": baseline.pin(4, 3),
    "pin --pattern ????????????": baseline.pin(12, 1),
    "birthday": baseline.birthday(23, 365),
    "birthday --people 70": baseline.birthday(70, 365),
    "birthday --people 200 --days 40000": baseline.birthday(200, 40000),
    "birthday --people 1000 --days 1000000": baseline.birthday(1000, 10 ** 6),
    "monty-hall": baseline.monty_hall(3),
    "monty-hall --doors 993": baseline.monty_hall(993),
    "collector": baseline.small_albums(6),
    "collector --kinds 33": baseline.small_albums(33),
    "collector --kinds 1000": baseline.large_albums(1000),
    "streaks": baseline.streaks(100),
    "streaks --flips 7": baseline.streaks(7),
    "streaks --flips 1000": baseline.streaks(1000),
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
    parser.add_argument("--only", default="", help="time only the commands that hold this text")
    options = parser.parse_args()

    version = subprocess.check_output([options.program, "--version"], text=True).strip()
    print(f"Millions of trials a second: {version} and NumPy {np.__version__}.\n")
    print("| command | NumPy | 1 thread | times NumPy | 2 threads | times 1 thread |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for arguments, work in WORKLOADS.items():
        if options.only not in arguments:
            continue
        command = [options.program, *arguments.split()]
        rival = max(baseline.rate(work, options.seconds) for _ in range(REPEATS))
        one = program_rate([*command, "--threads", "1"], options.seconds)
        two = program_rate([*command, "--threads", "2"], options.seconds)
        shown = arguments if len(arguments) < 80 else arguments[:32] + "…"
        print(f"| `{shown}` | {millions(rival)} | {millions(one)} | {one / rival:.1f} "
              f"| {millions(two)} | {two / one:.2f} |", flush=True)


if __name__ == "__main__":
    main()
