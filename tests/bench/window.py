"""Times the real window: python3 window.py PATH-TO-probe PATH-TO-empty-window [PART...]

Run it through tests/window/on-display, with CHANCELAB set. The parts are start, frames, response,
opening, idle and memory, which are the default, and endurance, which plays for ten minutes.
"""
import importlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "window"))
driver = importlib.import_module("driver")

SIZE = (1280, 800)
WATCHED = 3.0  # seconds

# A tab, or two with a slash, the name of its number of trials, and settings to type.
Scene = tuple[str, str, dict[str, str]]
SCENES: list[Scene] = [
    ("Galton", "Balls", {}),
    ("Galton", "Balls", {"Rows of pegs": "200"}),
    ("Needles", "Tries", {}),
    ("Coins", "Flips", {}),
    ("Coins", "Flips", {"Coins per flip": "1000"}),
    ("Dice", "Rolls", {"Notation": "4d6kh3"}),
    ("Dice", "Rolls", {"Notation": "20d1000"}),
    ("Draws", "Draws", {}),
    ("Puzzles/The forgotten PIN", "Attempts", {}),
    ("Puzzles/Birthdays", "Rooms", {}),
    ("Puzzles/Monty Hall", "Games", {}),
    ("Puzzles/The collector", "Albums", {}),
    ("Puzzles/Streaks", "Rounds", {}),
]


class Probe:
    def __init__(self, library: str, folder: str) -> None:
        self.log = Path(folder) / "probe.log"
        self.environment = {"LD_PRELOAD": os.path.abspath(library), "LAB_PROBE_LOG": str(self.log)}

    def times(self, kind: str, since: float) -> list[float]:
        lines = self.log.read_text().split("\n")[:-1] if self.log.exists() else []
        stamps = [float(line.split()[1]) for line in lines if line.startswith(kind)]
        return [stamp for stamp in stamps if stamp >= since]

    @contextmanager
    def window(self, scene: Scene, spin: bool = True) -> Iterator[Any]:
        window = driver.Window(size=SIZE, **self.environment,
                               **({"LAB_PROBE_SPIN": "1"} if spin else {}))
        try:
            for tab in scene[0].split("/"):
                window.show(tab)
            for label, text in scene[2].items():
                window.type(label, text)
            yield window
        finally:
            window.close()

    def frames(self) -> str:
        """The median rate, and the gap between frames that 99% keep within."""
        time.sleep(0.5)
        start = time.monotonic()
        time.sleep(WATCHED)
        ends = self.times("frame", start)
        gaps = sorted(later - sooner for sooner, later in zip(ends, ends[1:]))
        return f"{1 / statistics.median(gaps):.0f} | {1000 * gaps[len(gaps) * 99 // 100]:.0f}"

    def longest_frame(self, work: Callable[[], object]) -> str:
        start = time.monotonic()
        work()
        time.sleep(1)
        ends = self.times("frame", start)
        return f"{1000 * max(later - sooner for sooner, later in zip(ends, ends[1:])):.0f}"

    def response(self, key: str) -> str:
        """Milliseconds from starting to send a key to the end of the first frame after it."""
        start = time.monotonic()
        driver.xdotool("key", key)
        time.sleep(1)
        return f"{1000 * (self.times('frame', self.times('key', start)[-1])[0] - start):.0f}"


def title(scene: Scene) -> str:
    return ", ".join([scene[0].split("/")[-1],
                      *(f"{label.lower()} {text}" for label, text in scene[2].items())])


def status(pid: int, field: str) -> int:
    """A number from /proc, summed over the threads unless it is one of memory."""
    files = ([Path(f"/proc/{pid}/status")] if field.startswith("Vm")
             else list(Path(f"/proc/{pid}/task").glob("*/status")))
    return sum(int(line.split()[1]) for file in files for line in file.read_text().splitlines()
               if line.startswith(field))


def memory_of(pid: int) -> float:
    return status(pid, "VmRSS") / 1024


def play_at_top_speed(window: Any) -> None:
    window.find("Speed", "slider").set_value(1)
    window.keys("F5")


def start(probe: Probe) -> None:
    def launch(program: str) -> tuple[float, float]:
        began = time.monotonic()
        with subprocess.Popen([program], env={**os.environ, **probe.environment}) as process:
            time.sleep(1.5)
            memory = memory_of(process.pid)
            process.terminate()
        return probe.times("frame", began)[0] - began, memory

    print("| | first frame, ms | memory, MiB |\n| --- | ---: | ---: |")
    for name, program in ("an empty window", sys.argv[2]), ("Chance Lab", os.environ["CHANCELAB"]):
        seconds, memory = min(launch(program) for _ in range(5))
        print(f"| {name} | {1000 * seconds:.0f} | {memory:.0f} |")


def frames(probe: Probe) -> None:
    print("| scene | top speed: frames a second | 99% within, ms | 10¹² run: frames a second "
          "| 99% within, ms | Stop, ms |\n| --- | ---: | ---: | ---: | ---: | ---: |")
    for scene in SCENES:
        with probe.window(scene) as window:
            play_at_top_speed(window)
            animated = probe.frames()
            window.type(scene[1], "1e12", then="Return")
            print(f"| {title(scene)} | {animated} | {probe.frames()} "
                  f"| {probe.response('Escape')} |", flush=True)


def response(probe: Probe) -> None:
    print("| during | a new setting, ms | closing, ms |\n| --- | ---: | ---: |")
    for name, notation, trials in (("a run of 1000d6", "1000d6", "1e12"),
                                   ("the exact law of 100d100dl1", "100d100dl1", "0")):
        with probe.window(("Dice", "Rolls", {"Notation": "d8"})) as window:
            def begin() -> None:
                window.type("Notation", notation)
                window.type("Rolls", trials, then="Return")

            begin()
            window.type("Notation", "3d6", then="End")
            changed = probe.response("Return")
            begin()
            began = time.monotonic()
            window.keys("ctrl+q")
            os.waitid(os.P_PID, window.process.pid, os.WEXITED | os.WNOWAIT)
            print(f"| {name} | {changed} | {1000 * (time.monotonic() - began):.0f} |")


def opening(probe: Probe) -> None:
    """From the dialog's answer on, since opening GTK's dialog takes the same for any file."""
    rows = ("0" * 2000 + ";" + "01" * 1000 + ";" + "0" * 2000 + ";" + "10" * 1000 + ";") * 500
    head = "[Chance Lab]\nversion=1\nseed=1\n"
    files = {
        "a small lab": ("chancelab", head + "page=dice\ntrials=1000"),
        "a lab of 10⁹ rolls": ("chancelab", head + "page=dice\ntrials=1e9"),
        "a lab with a 2,000 × 2,000 board":
            ("chancelab", f"{head}page=galton\n[Board]\nrows={rows[:-2001]}{'0' * 2000}"),
        "a million real throws": ("csv", "1\n2\n3\n4\n" * 250_000),
    }
    print("| opening | longest frame, ms |\n| --- | ---: |")
    for name, (suffix, text) in files.items():
        path = probe.log.with_name(f"opened.{suffix}")
        path.write_text(text)
        with probe.window(("Dice", "Rolls", {})) as window:
            if suffix == "csv":
                window.press("Real Throws")
                window.press("Open…")
            else:
                window.keys("ctrl+o")
            dialog = "Open Real Results" if suffix == "csv" else "Open a Board or a Lab"
            window.focus_dialog(dialog)
            time.sleep(0.5)
            longest = probe.longest_frame(lambda: window.answer_file_dialog(dialog, path, "Open"))
            print(f"| {name} | {longest} |", flush=True)
            window.process.terminate()
            window.process.wait()


def idle(probe: Probe) -> None:
    with probe.window(SCENES[0], spin=False) as window:
        window.press("Step")
        time.sleep(20)  # until GLib's spare threads and GTK's own timers have run out
        before = status(window.process.pid, "voluntary_ctxt_switches")
        time.sleep(10)
        woken = status(window.process.pid, "voluntary_ctxt_switches") - before
        print(f"Wake-ups in 10 idle seconds: {woken}")


def memory(probe: Probe) -> None:
    with probe.window(SCENES[0], spin=False) as window:
        for trials in 10 ** 4, 10 ** 4, 10 ** 10:
            window.type("Balls", str(trials), then="Return")
            time.sleep(6)
            window.read(f"Balls: {trials:,}")
            print(f"Memory after {trials:,} balls: {memory_of(window.process.pid):.1f} MiB")


def endurance(probe: Probe) -> None:
    with probe.window(SCENES[0], spin=False) as window:
        play_at_top_speed(window)
        for minute in range(1, 11):
            time.sleep(60)
            print(f"Memory after {minute} min of Play: {memory_of(window.process.pid):.1f} MiB")


def main() -> None:
    parts: list[Callable[[Probe], None]] = [
        start, frames, response, opening, idle, memory, endurance]
    wanted = sys.argv[3:] or [part.__name__ for part in parts[:-1]]
    with tempfile.TemporaryDirectory() as folder:
        for part in parts:
            if part.__name__ in wanted:
                part(Probe(sys.argv[1], folder))
                print(flush=True)


if __name__ == "__main__":
    main()
