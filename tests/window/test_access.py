"""Names for a screen reader, the keyboard alone, the charts' tables and large type."""
import json
import re
from pathlib import Path

from accessible import FOCUSABLE, Focus
from driver import BUTTONS, WindowTest, cli, find, wait_for, walk, xdotool

LESSONS = Path(__file__).resolve().parents[2] / "data" / "labs"
EXPERIMENTS = ("Galton", "Needles", "Coins", "Dice", "Draws")
PUZZLES = ("pin", "birthday", "monty-hall", "collector", "streaks")
VIEWS = {"Watch", "Try It", "Samples", "Why", "Real Throws", "Counts", "Trend", "Table"}
TYPE_NAME = r"\s*|(Gtk|Adw|Lab)[A-Z]\w+"  # what GTK calls a widget that has no name
CONTROLS = BUTTONS + ("text", "entry", "slider", "spin button", "combo box", "progress bar",
                      "list", "list box", "tree table", "table")


def is_unnamed_control(node):
    if not re.fullmatch(TYPE_NAME, node.name):
        return False
    role = node.role
    return role in CONTROLS or (role in ("image", "grouping")
                                and node.has_state(FOCUSABLE))


def place(node):
    return f"{place(node.parent)} > {node.name}" if node.role != "application" else ""


class Names(WindowTest):
    def setUp(self):
        super().setUp()
        self.seen, self.unnamed = set(), set()

    def check(self, within):
        nodes = wait_for(lambda: list(walk(within)), "the tree")
        self.seen.update(node.name for node in nodes)
        self.unnamed.update(node.role + place(node)
                            for node in nodes if is_unnamed_control(node))

    def check_experiment(self, page, title):
        """As it stands, while guessing and after the reveal."""
        lab = self.write("one.chancelab", f"[Chance Lab]\nversion=1\npage={page}\ntrials=50\n")
        window = self.start(lab, page=title)
        window.read(r"[^:]+: 50")
        views = {node.name for node in walk(window.page) if node.role == "page tab"}
        for view in sorted(views & VIEWS):
            window.press(view)
            self.check(window.page)
        window.keys("ctrl+h")
        self.check(window.find("Reveal").parent)
        window.keys("F9")
        self.check(window.find("Next Round").parent)
        self.check(window.find("The truth", "label").parent.parent.parent)
        window.close()

    def assert_all_named(self, *among_them):
        self.assertFalse(self.unnamed, "\n" + "\n".join(sorted(self.unnamed)))
        self.assertEqual(set(among_them) - self.seen, set())

    def test_every_experiment(self):
        for title in EXPERIMENTS:
            self.check_experiment(title.lower(), title)
        self.assert_all_named("Needle length", "Add Kind", "Mystery", "Next Round", "Take",
                              "Simulate This Many", "Chart of the running estimate")

    def test_every_puzzle(self):
        for page in PUZZLES:
            self.check_experiment(page, "Puzzles")
        self.assert_all_named("Try It", "Your guess", "People in the room")

    def test_the_header_the_board_its_editor_the_quiz_and_the_instructions(self):
        window = self.start()
        window.keys("F7")
        window.press("Every column at once")
        self.check(window.page)
        window.press("Edit Pegs")
        window.read("Click or drag to place and clear pegs.")
        self.check(window.frame)
        window.show("Quiz")
        self.check(window.page)
        window.type("Questions", "1", then="Return")
        window.keys("1", "Return", "Return")
        self.check(window.page)

        lesson = self.start(LESSONS / "two-dice.chancelab", page="Dice")
        lesson.press("Edit the Instructions")
        self.check(lesson.focus_dialog("Instructions"))
        lesson.keys("Escape")
        self.assert_all_named("Main Menu", "Random", "New Quiz", "Title")


class Keyboard(WindowTest):
    def setUp(self):
        super().setUp()
        self.focus = Focus()
        self.addCleanup(self.focus.close)

    def tab_to(self, window, name, key="Tab"):
        passed = []
        while name not in passed:
            self.assertLess(len(passed), 50, f"{key} never reaches “{name}”: {passed}")
            before = self.focus.node()
            window.keys(key)
            wait_for(lambda: self.focus.node() != before, f"{key} to move on from {passed}")
            passed.append(self.focus.node().name)
        self.assertEqual([name for name in passed if re.fullmatch(TYPE_NAME, name)], [], passed)

    def wait_to_hear(self, pattern):
        def said():
            return f"{node.name}\n{node.description}" if (node := self.focus.node()) else ""
        wait_for(lambda: re.search(pattern, said()), lambda: f"/{pattern}/ in “{said()}”")

    def test_a_whole_lesson(self):
        window = self.start()
        window.open_menu(lambda: window.keys("F10"))
        xdotool("key", "--delay", 400, "Return", *["Down"] * 8, "Return")
        window.page = window.find_page("Dice")
        window.read("Two Dice")

        self.tab_to(window, "Chart of the outcomes", "shift+Tab")
        window.keys("Home", *["Right"] * 5, "Return")
        window.read("Your guess is “Total of a roll: 7”. Now run.")

        self.tab_to(window, "Real Throws", "shift+Tab")
        window.keys("space")
        self.wait_to_hear("Group 1: 2")
        for count in 1, 2, 3, 4, 5, 6, 5, 4, 3, 2:
            window.keys(count, "Return")
        window.keys("plus")
        window.read("Real throws: 36")

        window.keys("ctrl+Tab")
        self.tab_to(window, "Run")
        window.keys("space")
        window.read("Rolls: 10,000")
        self.wait_to_hear(r"The mean is \d")
        window.keys("F9")
        self.wait_to_hear("Your guess: 7\nThe result: 7\nThe truth: 7")
        window.keys("Escape")
        self.wait_to_hear("Answers")
        self.tab_to(window, "Why")

        path = self.folder / "lesson.chancelab"
        window.keys("ctrl+s")
        window.focus_dialog("Save the Lab")
        window.keys("ctrl+a")
        xdotool("type", "--", path)
        wait_for(lambda: path.exists() or xdotool("sleep", 0.4, "key", "Return", "sleep", 0.4),
                 "the file")
        saved = path.read_text()
        self.assertIn("trials=10000\n", saved)
        self.assertRegex(saved, r"counts=(\d+:1;)(\d+:2;)(\d+:3;).*(\d+:2;)(\d+:1;)\n")

    def test_a_step_and_a_run_from_the_entry_are_spoken(self):
        window = self.start()
        window.show("Dice", "alt+5")
        window.keys("F6")
        self.wait_to_hear(r"Run\n.*\d")
        window.type("Rolls", "5000", then="Return")
        self.wait_to_hear(r"Rolls\nThe mean is \d")

    def test_the_shortcuts_open_after_a_submenu_and_fit_a_small_screen(self):
        window = self.start()
        window.open_menu(lambda: window.keys("F10"))
        xdotool("key", "--delay", 400, "Return", "Escape", "ctrl+question")
        dialog = wait_for(lambda: window.root.children[1:], "the keys")[0]
        wait_for(lambda: dialog.box[2] > 0, "its size")
        self.assertLessEqual(dialog.box[2], 1024)
        self.assertLessEqual(dialog.box[3], 600)
        labels = [node for node in walk(dialog) if node.role == "label"]
        self.assertTrue(any(label.box[2] > 0 for label in labels
                            if label.name == "Play or Pause"))
        window.focus(window.window_id("Keyboard Shortcuts"))
        window.keys("Escape")
        wait_for(lambda: len(window.root.children) == 1, "the keys to close")


class Tables(WindowTest):
    def read_numbers(self, window, chart, title):
        window.click(find(window.find(chart, "image").parent, "Numbers", BUTTONS))
        dialog = window.focus_dialog(title)
        names = [node.name for node in walk(dialog) if node.role == "label" and node.name]
        window.keys("Escape")
        wait_for(lambda: not window.dialogs(title), "the table to close")
        window.focus(window.id)
        return names

    def test_the_trend_and_the_samples(self):
        window = self.start()
        window.show("Coins")
        window.type("Seed", "5", then="Return")
        window.type("Flips", "10", then="Return")
        window.read("Flips: 10")
        window.press("Trend")
        tails, heads = (outcome["count"] for outcome in json.loads(
            cli("coins", "-n", 10, "--seed", 5, "--format", "json"))["outcomes"])
        names = self.read_numbers(window, "Chart of the running estimate", "Coins: Trend")
        self.assertRegex("|".join(names),
                         rf"\|10\|{heads * 10}%\|{heads - tails}\|".replace("-", "[-−]"))

        window.press("Samples")
        window.type("Samples", "15")  # later versions of GTK tell only of the rows in view
        window.press("Take")
        held = int(window.read(r"(\d+) of 15 intervals hold.*")[1])
        names = self.read_numbers(window, "Chart of the samples", "Coins: Samples")
        self.assertEqual((names.count("holds"), names.count("misses")), (held, 15 - held))

    def test_the_groups(self):
        window = self.start(LESSONS / "kerrich.chancelab", page="Coins")
        window.read("Real throws: 10,000")
        window.press("Trend")
        names = self.read_numbers(window, "Chart of the running estimate", "Coins: Trend by Group")
        self.assertRegex("|".join(names), r"Kerrich\|.*10,000\|.*50\.(67|7)%")


class LargeType(WindowTest):
    def assert_every_page_fits(self, window):
        _, _, width, height = window.frame.box
        self.assertLessEqual(width, 1024)
        for number, title in enumerate(("Board", *EXPERIMENTS, "Puzzles", "Quiz"), 1):
            window.show(title, f"alt+{number}")
            corner = window.find("New Quiz" if title == "Quiz" else "Reset")
            x, y, _, _ = corner.box
            self.assertEqual(window.frame.box[2:], (width, height), title)
            self.assertTrue(0 < x < width - 40 and 0 < y < height - 20, title)

    def test_the_projector_enlarges_the_type_and_loses_nothing(self):
        window = self.start(LESSONS / "two-dice.chancelab", page="Dice")
        headline = window.find("No rolls yet", "label")
        usual = wait_for(lambda: headline.box[3], "the headline")
        window.keys("F11")
        wait_for(lambda: headline.box[3] > 1.15 * usual, "larger type")
        self.assert_every_page_fits(window)
        window.show("Dice")
        window.keys("F11")
        wait_for(lambda: headline.box[3] == usual, "the usual type")

    def test_large_text_pushes_nothing_off_the_screen(self):
        (self.folder / "gtk-4.0").mkdir()
        self.write("gtk-4.0/settings.ini", "[Settings]\ngtk-font-name=Cantarell 16\n")
        self.assert_every_page_fits(self.start(LESSONS / "two-dice.chancelab", page="Dice",
                                               XDG_CONFIG_HOME=str(self.folder)))
