"""Every page and view fits the smallest window, in every language."""
import gettext
import os
import re
from pathlib import Path

from driver import BUTTONS, WindowTest, walk

LINGUAS = Path(__file__).resolve().parents[2] / "po" / "LINGUAS"
SMALLEST = (1024, 600)
EXPERIMENTS = "Galton", "Needles", "Coins", "Dice", "Draws"
PUZZLES = "The forgotten PIN", "Birthdays", "Monty Hall", "The collector", "Streaks"
VIEWS = "Try It", "Why", "Trend", "Samples", "Table", "Real Throws", "Counts", "Watch"


class Fit:
    language = None

    def setUp(self):
        super().setUp()
        built = Path(os.environ["CHANCELAB"]).parent / "po"
        self.translate = gettext.translation("chancelab", built, [self.language]).gettext
        self.window = self.start(size=SMALLEST, page=self.translate("Board"),
                                 LANGUAGE=self.language)

    def check(self, place):
        """A window that was forced to grow stays so, and the next check sees it at the latest."""
        self.assertTrue(self.window.measure_border(SMALLEST),
                        f"{place} needs {self.window.box(self.window.frame)[2:]}")

    def press_each(self, page, names):
        for name in names:
            self.window.press(self.translate(name))
            self.check(f"{page}, {name}")

    def visit(self, page):
        self.window.show(self.translate(page))
        self.press_each(page, ["Run"])
        self.window.read(r"[^:]+: 10(,000)?")
        buttons = {node.name for node in walk(self.window.page) if node.getRoleName() in BUTTONS}
        self.assertIn(self.translate("Table"), buttons)
        self.press_each(page, [view for view in VIEWS if self.translate(view) in buttons])

        self.window.keys("ctrl+h")
        self.window.read(re.escape(self.translate("The theory is hidden.")))
        self.check(f"{page}, predicting")
        self.window.keys("F9")
        self.window.find(self.translate("Next Round"))
        self.check(f"{page}, revealed")
        self.window.keys("ctrl+h")

    def test_the_board_and_the_quiz_fit(self):
        self.press_each("Board", ["To the End", "Trace", "Every column at once", "Edit Pegs"])
        self.window.show(self.translate("Quiz"))
        self.press_each("Quiz", ["New Quiz"])

    def test_the_experiments_fit(self):
        for page in EXPERIMENTS:
            self.visit(page)

    def test_the_puzzles_fit(self):
        self.window.show(self.translate("Puzzles"))
        for page in PUZZLES:
            self.visit(page)


for code in re.sub("#.*", "", LINGUAS.read_text()).split():
    globals()[f"Fit_{code}"] = type(f"Fit_{code}", (Fit, WindowTest), {"language": code})
