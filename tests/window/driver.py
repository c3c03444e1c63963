"""Drives the real window as a person would: by pointer and keys, reading it through AT-SPI."""

import os
import re
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from accessible import FOCUSED, application_of
from gi.repository import GLib

PATIENCE = 30  # seconds; only a failing test waits this long
BUTTONS = ("push button", "toggle button", "check box", "radio button", "page tab")


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], check=True, text=True,
                          capture_output=True).stdout


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        try:
            if result := condition():
                return result
        except (GLib.Error, subprocess.CalledProcessError):
            pass  # a widget went away while it was being read
        time.sleep(0.05)
    raise AssertionError(f"gave up waiting for {what() if callable(what) else what}")


def walk(node):
    yield node
    if node.role not in BUTTONS + ("scroll bar",):
        for child in node.children:
            yield from walk(child)


def find(within, name, roles):
    return wait_for(lambda: next((node for node in walk(within)
                                  if node.name == name and node.role in roles), None),
                    f"{roles[0]} “{name}”")


class Window:
    """`page` is the page on top, because GTK 4.8 keeps the hidden ones in the tree as well."""

    def __init__(self, *arguments, size=(1024, 600), page="Board", **environment):
        self.log = tempfile.TemporaryFile("w+")
        self.program = os.environ["CHANCELAB"]
        self.process = subprocess.Popen(
            [self.program, *map(str, arguments)], stderr=self.log,
            env={**os.environ, "G_DEBUG": "fatal-warnings",
                 "LD_PRELOAD": os.environ.get("CHANCELAB_PRELOAD", ""), **environment})
        self.id = self.window_id("Chance Lab")
        self.root = wait_for(lambda: application_of(self.process.pid), "the application")
        size = size or [int(line.split("=")[1]) for line in xdotool(
            "getwindowgeometry", "--shell", self.id).split() if line[0] in "WH"][1:]
        xdotool("windowmove", self.id, 0, 0, "windowsize", self.id, *size)
        self.frame = wait_for(lambda: self.root.children, "the window")[0]
        self.border = wait_for(lambda: self.measure_border(size), "the new size")[0]
        self.page = self.find_page(page)
        self.focus(self.id)

    def measure_border(self, size):
        """GTK 4.8 leaves the border out of the frame, and later versions begin it below 0."""
        x, _, width, height = self.frame.box
        return 0 <= size[0] - width == size[1] - height <= 20 and [(size[0] - width) // 2 - x]

    def find_page(self, title):
        return wait_for(lambda: next((node for node in walk(self.frame) if node.name == title
                                      and node.role in ("panel", "grouping") and node.box[2] > 0),
                                     None), f"the page “{title}”")

    def window_id(self, title):
        return wait_for(lambda: xdotool("search", "--all", "--onlyvisible", "--pid",
                                        self.process.pid, "--name", f"^{title}$").split(),
                        f"the window “{title}”")[0]

    def close(self):
        """Quits as a user would, and returns the exit status and all that was logged."""
        try:
            if self.process.poll() is None:
                self.focus(self.id)
                self.keys("ctrl+q")
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        if not self.log.closed:
            with self.log:
                self.log.seek(0)
                self.logged = self.log.read()
        return self.process.returncode, self.logged

    @staticmethod
    def focus(window_id):
        xdotool("windowfocus", "--sync", window_id)

    @staticmethod
    def keys(*keys):
        xdotool("key", *keys)

    def point_at(self, node, across=0.5, down=0.5):
        wait_for(lambda: node.box[2] > 0, f"“{node.name}” to be on screen")
        x, y, width, height = node.box
        xdotool("mousemove", "--window", self.id, self.border + int(x + across * width),
                self.border + int(y + down * height))

    def click(self, node, across=0.5, down=0.5):
        self.point_at(node, across, down)
        xdotool("click", 1)

    @staticmethod
    def drag_from(title, to=(500, 300)):
        source_id = wait_for(lambda: xdotool("search", "--onlyvisible", "--name",
                                             f"^{title}$").split(), "the drag source")[0]
        xdotool("windowmove", "--sync", source_id, 1050, 100)
        xdotool("mousemove", "--window", source_id, 50, 50, "sleep", 0.3, "mousedown", 1)
        for left in range(10, -1, -1):
            xdotool("mousemove", to[0] + 55 * left, to[1], "sleep", 0.1)
        xdotool("sleep", 0.3, "mouseup", 1)

    def find_in_header(self, name):
        return find(self.frame, name, BUTTONS)

    def show(self, title, key=None):
        if key:
            self.keys(key)
        else:
            self.click(self.find_in_header(title))
        self.page = self.find_page(title)

    def find(self, name, *roles):
        return find(self.page, name, roles or BUTTONS)

    def press(self, name):
        self.click(self.find(name))

    def choose(self, menu, position):
        """By position, because GTK 4.14 gives the items no names."""
        button = self.find(menu)
        self.click(button)
        items = wait_for(lambda: [
            node for child in button.children for node in walk(child) if "menu item" in node.role
        ][position:], f"the menu “{menu}”")
        items[0].activate()

    def choose_named(self, menu, *labels):
        """By the label inside an item, because GTK 4.14 gives the items no names."""
        button = self.find(menu)
        self.click(button)
        for label in labels:
            wait_for(lambda: [node for child in button.children for node in walk(child)
                              if node.role == "menu item" and label in self.names(node)],
                     f"the item “{label}”")[0].activate()

    def open_menu(self, act):
        """Waits for the surface, because GTK 4.8 does not tell AT-SPI of every menu."""
        def surfaces():
            return set(xdotool("search", "--onlyvisible", "--pid", self.process.pid).split())

        before = surfaces()
        act()
        wait_for(lambda: surfaces() - before, "the menu")

    def export(self, *keys):
        self.open_menu(lambda: self.keys("ctrl+shift+e"))
        xdotool("key", "--delay", 300, *keys)

    def type(self, label, text, then="Tab"):
        self.click(self.find(label, "text"))
        self.keys("ctrl+a")
        xdotool("type", "--delay", 2, "--", text)
        self.keys(then)

    def value(self, label):
        return self.find(label, "text").text

    def names(self, within=None):
        return [name for node in walk(within or self.page) if (name := node.name)]

    def read(self, pattern, within=None):
        """Waits for a widget whose whole name matches, and returns the match."""
        return wait_for(lambda: next(filter(None, (re.fullmatch(pattern, name, re.DOTALL)
                                                   for name in self.names(within))), None),
                        lambda: f"/{pattern}/ among {self.names(within)}")

    def dialogs(self, title):
        return [node for node in self.root.children if node.name == title]

    def find_message(self, heading):
        return wait_for(lambda: [node for node in self.root.children
                                 if node != self.frame and heading in self.names(node)],
                        f"the message “{heading}”")[0]

    def press_in_message(self, heading, button):
        next(node for node in walk(self.find_message(heading))
             if node.role == "push button"
             and node.name.endswith(button)).activate()

    def dismiss_message(self, heading, button=""):
        """Presses that button, or the first, and returns what the dialog said."""
        dialog = self.find_message(heading)
        said = self.names(dialog)
        self.press_in_message(heading, button)
        wait_for(lambda: dialog not in self.root.children, "the message to close")
        if len(self.root.children) == 1:
            self.focus(self.id)
        return said

    def focus_dialog(self, title):
        self.focus(self.window_id(title))
        return wait_for(lambda: self.dialogs(title), title)[0]

    @staticmethod
    def path_entries(dialog):
        return [node for node in walk(dialog) if node.role == "text"
                and node.has_state(FOCUSED)]

    def enter_path(self, dialog, path):
        self.keys("ctrl+l")
        entry = wait_for(lambda: self.path_entries(dialog), "the path entry")[0]
        entry.set_text(str(path))

    def answer_file_dialog(self, title, path, button):
        dialog = self.focus_dialog(title)
        self.enter_path(dialog, path)
        accept = next(node for node in walk(dialog) if node.role == "push button"
                      and node.name.endswith(button))

        def accepted():
            time.sleep(0.4)  # the dialog looks the path up before it takes it
            if not self.dialogs(title):
                return True
            accept.activate()
            return False

        wait_for(accepted, "the dialog to close")
        self.focus(self.id)

    def choose_all_files(self, title, folder):
        """In a dialog that takes many."""
        dialog = self.focus_dialog(title)
        self.enter_path(dialog, f"{folder}/")

        def entered():
            time.sleep(0.4)  # the dialog looks the path up before it takes it
            return not self.path_entries(dialog) or self.keys("Return")

        wait_for(entered, "the folder")
        time.sleep(1)  # GTK 4.8 does not tell AT-SPI when the files are listed
        self.keys("ctrl+a", "alt+o")
        wait_for(lambda: not self.dialogs(title), "the dialog to close")
        self.focus(self.id)

    def print_to_file(self):
        """By pointer and keys, because reading GTK 4.8's print dialog crashes AT-SPI."""
        self.keys("ctrl+p")
        dialog_id = self.window_id("Print")
        self.focus(dialog_id)
        wait_for(lambda: xdotool("mousemove", "--window", dialog_id, 90, 97, "click", 1, "sleep",
                                 0.5, "key", "alt+p", "sleep", 0.5) or not self.dialogs("Print"),
                 "the dialog to close")
        self.focus(self.id)

    def screenshot(self, path):
        """Needs ImageMagick."""
        subprocess.run(["convert", f"x:{self.id}", "-shave", f"{self.border}x{self.border}",
                        "+repage", "-strip", path], check=True)


class WindowTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def start(self, *arguments, **options):
        window = Window(*arguments, **options)
        self.addCleanup(window.process.kill)
        self.addCleanup(self.check_exit, window)
        return window

    def check_exit(self, window):
        status, log = window.close()
        self.assertEqual(status, 0, log)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name


def cli(*arguments, stdin=""):
    return subprocess.run([os.environ["CHANCELAB_CLI"], *map(str, arguments)], check=True,
                          input=stdin, text=True, capture_output=True).stdout
