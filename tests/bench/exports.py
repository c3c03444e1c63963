"""Times each export: python3 exports.py PATH-TO-probe [commands|window]

Run it through tests/window/on-display, with CHANCELAB and CHANCELAB_CLI set.
"""
import os
import random
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from boards import ROWS, SIZE, seconds
from window import Probe, Scene, driver

FORMATS = {"svg": "s", "pdf": "d", "png": "n"}  # with their keys in the menu

# A title, a page, its trials, the keys that reach the figure's submenu, and the same as a command.
FIGURES: list[tuple[str, Scene, int, list[str], str]] = [
    ("11 bars", ("Dice", "Rolls", {"Notation": "2d6"}), 1000, ["Down", "Return"], "dice 2d6"),
    ("20,000 bars", ("Dice", "Rolls", {"Notation": "20d1000"}), 10 ** 6, ["Down", "Return"],
     "dice 20d1000"),
    ("10,000 needles", ("Needles", "Tries", {}), 10 ** 4, ["Return"], "needles --view scene"),
    ("3,000 coins", ("Coins", "Flips", {"Coins per flip": "3000"}), 1000, ["Return"],
     "coins --coins 3000 --view scene"),
]


def write_board(folder: Path, size: int) -> Path:
    random.seed(1)
    rows = ["0" * size, *(ROWS["half pegs, at random"](row)[:size] for row in range(size - 1))]
    (folder / f"{size}.txt").write_text("\n".join(rows))
    return folder / f"{size}.txt"


def commands(folder: Path) -> None:
    jobs = {title: [*command.split(), "-n", str(trials)]
            for title, _, trials, _, command in FIGURES}
    jobs |= {f"a board of {size:,} × {size:,}": ["board", str(write_board(folder, size)),
                                                 "--all-columns"] for size in (10, 90, SIZE)}
    print("| `--figure` | SVG | PDF | PNG |\n| --- | ---: | ---: | ---: |")
    for title, arguments in jobs.items():
        cells = []
        for form in FORMATS:
            file = folder / f"figure.{form}"
            best = min(seconds(os.environ["CHANCELAB_CLI"], *arguments, "--figure", str(file))
                       for _ in range(3))
            cells.append(f"{1000 * best:.0f} ms, {file.stat().st_size / 1000:,.0f} kB")
        print(f"| {title} | {' | '.join(cells)} |", flush=True)


def save(probe: Probe, window: Any, keys: list[str], title: str, file: Path) -> str:
    """From the dialog's answer on, since opening GTK's dialog takes the same for any file."""
    file.unlink(missing_ok=True)
    window.export(*keys)
    window.focus_dialog(title)
    time.sleep(0.5)
    return probe.longest_frame(lambda: (window.answer_file_dialog(title, file, "Save"),
                                        driver.wait_for(file.exists, file.name)))


def time_figure(probe: Probe, window: Any, title: str, keys: list[str], folder: Path) -> None:
    """Copying also times the drawing, which saving does before its dialog."""
    cells = [save(probe, window, [*keys, key], "Save the Figure", folder / f"figure.{form}")
             for form, key in FORMATS.items()]
    window.export(*keys)
    cells.append(probe.longest_frame(lambda: window.keys("c")))
    (folder / "output.pdf").unlink(missing_ok=True)
    cells.append(probe.longest_frame(window.print_to_file))
    print(f"| {title} | {' | '.join(cells)} |", flush=True)


def run(window: Any, scene: Scene, trials: int) -> None:
    window.type(scene[1], str(trials), then="Return")
    window.read(f"{scene[1]}: {trials:,}")


def frames(probe: Probe, folder: Path) -> None:
    print("| longest frame, ms | SVG | PDF | PNG | copy | print |\n| --- |" + 5 * " ---: |")
    for title, scene, trials, keys, _ in FIGURES:
        with probe.window(scene) as window:
            run(window, scene, trials)
            time_figure(probe, window, title, keys, folder)
    with probe.window(("Board", "", {})) as window:
        window.keys("ctrl+o")
        window.answer_file_dialog("Open a Board or a Lab", write_board(folder, SIZE), "Open")
        window.read(f"{SIZE}.txt.*|.*{SIZE:,} rows.*")
        window.point_at(window.find("Every column at once"))
        listing = probe.longest_frame(lambda: driver.xdotool("click", 1))
        window.read(".* balls landed.")
        time_figure(probe, window, f"a board of {SIZE:,} × {SIZE:,}", ["Home"], folder)
        window.keys("ctrl+e", "ctrl+c")
        pasting = probe.longest_frame(lambda: window.keys("ctrl+v"))
        print(f"\nWith that board, listing every ending: longest frame {listing} ms; "
              f"pasting it: {pasting} ms")

    scene = FIGURES[1][1]
    with probe.window(scene) as window:
        run(window, scene, 10 ** 6)
        for what, key, title in (("A table of 20,000 rows", "t", "Save the Table"),
                                 ("A million trials", "e", "Save the Trials")):
            longest = save(probe, window, [key], title, folder / "saved.csv")
            print(f"\n{what}: longest frame {longest} ms")


def main() -> None:
    wanted = sys.argv[2:] or ["commands", "window"]
    with tempfile.TemporaryDirectory() as folder:
        if "commands" in wanted:
            commands(Path(folder))
            print()
        if "window" in wanted:
            Path(folder, "user-dirs.dirs").write_text(f'XDG_DOCUMENTS_DIR="{folder}"\n')
            os.environ["XDG_CONFIG_HOME"] = folder  # so that Print to File writes there
            frames(Probe(sys.argv[1], folder), Path(folder))


if __name__ == "__main__":
    main()
