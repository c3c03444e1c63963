"""Every page and view fits the smallest window in every language, and files stay as they are."""
import gettext
import os
import re
import subprocess
from pathlib import Path

from driver import BUTTONS, WindowTest, wait_for, walk

PROJECT = Path(__file__).resolve().parents[2]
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
                        f"{place} needs {self.window.frame.box[2:]}")

    def press_each(self, page, names):
        for name in names:
            self.window.press(self.translate(name))
            self.check(f"{page}, {name}")

    def visit(self, page):
        self.window.show(self.translate(page))
        self.press_each(page, ["Run"])
        self.window.read(r"[^:]+: 10(,000)?")
        buttons = {node.name for node in walk(self.window.page) if node.role in BUTTONS}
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


for code in re.sub("#.*", "", (PROJECT / "po" / "LINGUAS").read_text()).split():
    globals()[f"Fit_{code}"] = type(f"Fit_{code}", (Fit, WindowTest), {"language": code})


class GermanBag(WindowTest):
    def test_people_see_and_type_names_and_the_lab_holds_labels(self):
        window = self.start(page="Brett", LANGUAGE="de")
        window.show("Ziehungen")
        self.assertEqual(window.value("Name 1"), "rot")
        window.type("Anzahl 1", "4", then="Return")
        window.press("Neue Sorte")
        window.type("Name 3", "Apfel", then="Return")
        window.press("Neue Sorte")
        window.press("Als Text bearbeiten")
        wait_for(lambda: window.value("Urne") == "rot:4, blau:2, Apfel:1, grün:1", "the text")
        window.type("Urne", "blau:2, rot:4:gelb, Apfel, Birne", then="Return")
        window.read("8 Objekte")
        window.type("Objekte pro Ziehung", "2", then="Return")
        window.read("blau: 0")

        lab = self.folder / "saved.chancelab"
        window.keys("ctrl+s")
        window.answer_file_dialog("Labor speichern", lab, "Speichern")
        wait_for(lab.exists, "the lab")
        self.assertIn("bag=blue:2, red:4:yellow, Apfel:1, Birne:1\ndraw=2\ntarget=blue\n",
                      lab.read_text())


class GermanTie(WindowTest):
    def test_tied_results_are_joined_in_german(self):
        window = self.start(PROJECT / "data/labs/galileo.chancelab", page="Würfel", LANGUAGE="de")
        window.find("Aufdecken").activate()
        window.read("(?s).*: 10 und 11\n.*")


class GermanFiles(WindowTest):
    def test_what_the_window_saves_is_as_in_english(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"],
                       check=True)
        kept = PROJECT / "tests" / "labs" / "needles.chancelab"
        window = self.start(kept, page="Nadeln", LOCPATH=str(self.folder), LC_ALL="de_DE.UTF-8",
                            LANGUAGE="de")
        window.read("Würfe: 5.000.000")
        lab, table = self.folder / "saved.chancelab", self.folder / "saved.csv"
        window.keys("ctrl+s")
        window.answer_file_dialog("Labor speichern", lab, "Speichern")
        wait_for(lab.exists, "the lab")
        self.assertEqual(lab.read_text(), kept.read_text())

        window.find("Echte Würfe").activate()  # a toast may cover the tab
        window.read("Echte Würfe: 0")
        window.type("Gruppe 1: daneben", "1234", then="Return")
        window.read("Echte Würfe: 1.234")
        window.choose_named("Gruppen und Speichern", "Als CSV speichern…")
        window.answer_file_dialog("Echte Würfe speichern", table, "Speichern")
        wait_for(table.exists, "the table")
        self.assertEqual(table.read_text(), "value,Group 1,Total\nmiss,1234,1234\nhit,0,0\n")
        # It asks about unsaved throws until it has heard that the file is written.
        wait_for(lambda: window.keys("ctrl+q") or window.process.poll() is not None, "the end")
