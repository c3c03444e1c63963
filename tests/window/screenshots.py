"""Takes the pictures of the docs, into the folder that is named. build-aux/screenshots runs it."""

import sys
from pathlib import Path

from driver import Window, xdotool


def galton_in_mid_run(window):
    window.show("Galton")
    window.type("Seed", "1889")
    window.click(window.find("Speed", "slider"), across=0.5)
    window.press("Play")
    xdotool("mousemove", 0, 0)  # so that nothing is lit by the pointer
    window.read(r"Balls: ([2-9]\d\d|[\d,]{5,})")


PICTURES = {"screenshot.png": galton_in_mid_run}

if __name__ == "__main__":
    for name, set_up in PICTURES.items():
        window = Window(size=(1280, 760))
        try:
            set_up(window)
            window.screenshot(Path(sys.argv[1]) / name)
        finally:
            window.close()
