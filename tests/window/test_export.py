"""Figures and tables leave the window as the command line writes them."""
import subprocess
import sys
from pathlib import Path

from driver import PATIENCE, WindowTest, cli, wait_for, xdotool

FIRST_FIGURE = ["Return"]
SECOND_FIGURE = ["Down", "Return"]


def text_of(pdf):
    return subprocess.run(["pdftotext", pdf, "-"], check=True, text=True,
                          capture_output=True).stdout


def pixels_of(png):
    return subprocess.run(["convert", png, "rgb:-"], check=True, capture_output=True).stdout


class ExportTest(WindowTest):
    RUN = ["dice", "2d6", "--seed", 42, "-n", 5000]

    def roll(self, notation="2d6", trials=5000, **options):
        window = self.start(**options)
        window.show("Dice")
        window.type("Notation", notation)
        window.type("Seed", "42")
        window.type("Rolls", str(trials), then="Return")
        window.read(f"Rolls: {trials:,}")
        return window

    def save(self, window, title, name):
        path = self.folder / name
        window.answer_file_dialog(title, path, "Save")
        wait_for(path.exists, name)
        return path

    def drawn(self, *arguments):
        cli(*arguments, "--figure", self.folder / "expected.png")
        return pixels_of(self.folder / "expected.png")

    def paste(self):
        subprocess.run([sys.executable, Path(__file__).with_name("paste-image.py"),
                        self.folder / "pasted.png"], check=True, timeout=PATIENCE)
        return pixels_of(self.folder / "pasted.png")

    def test_saves_from_the_button_in_the_light_palette(self):
        window = self.roll(ADW_DEBUG_COLOR_SCHEME="prefer-dark")
        window.export(*SECOND_FIGURE, "n")
        saved = self.save(window, "Save the Figure", "a.png")
        self.assertTrue(pixels_of(saved) == self.drawn(*self.RUN))

        window.export(*FIRST_FIGURE, "s")
        self.assertIn("Rolls: 5,000 · Seed: 42",
                      text_of(self.save(window, "Save the Figure", "typed.pdf")))

    def test_copies_by_right_click(self):
        window = self.roll()
        window.point_at(window.find("Chart of the outcomes", "image"))
        window.open_menu(lambda: xdotool("click", 3))
        window.keys("c")
        self.assertTrue(self.paste() == self.drawn(*self.RUN))

    def test_the_board_by_keyboard(self):
        board = self.write("<b>&.txt", "3 3\n000\n010\n000\n")
        window = self.start(board)
        window.read(r".*<b>&\.txt.*")
        window.keys("Return", "F7")
        window.read(".*landed.*")
        window.open_menu(lambda: window.keys("Menu"))
        window.keys("c")
        self.assertTrue(self.paste() == self.drawn("board", board, "--column", 0))

    def test_a_right_click_that_clears_a_peg_opens_no_menu(self):
        window = self.start(self.write("full.txt", "111\n111\n111\n"))
        window.read(r".*full\.txt.*")
        window.press("Edit Pegs")
        window.point_at(window.find("Board of pegs", "image"))
        xdotool("click", 3)
        window.read(".*edited.*")
        window.keys("ctrl+z")
        window.show("Dice")  # an open menu would swallow this click

    def test_a_game_and_samples(self):
        window = self.start()
        window.show("Puzzles")
        window.press("Try It")
        window.export(*FIRST_FIGURE, "d")
        self.assertIn("6???", text_of(self.save(window, "Save the Figure", "game.pdf")))

        window.find("Samples").activate()  # a toast may cover it
        window.press("Take")
        seed = window.read(r".* Seed (\d+)\.")[1]
        window.export(*FIRST_FIGURE, "d")
        self.assertIn(f"Samples: 100 · Size of each: 25 · Seed: {seed}",
                      text_of(self.save(window, "Save the Figure", "samples.pdf")))

    def test_both_forms_of_csv(self):
        window = self.roll()
        window.export("t")
        self.assertEqual(self.save(window, "Save the Table", "table.csv").read_text(),
                         cli(*self.RUN, "--format", "csv"))
        window.export("e")
        self.assertEqual(self.save(window, "Save the Trials", "trials.csv").read_text(),
                         cli(*self.RUN, "--format", "csv", "--each"))

    def test_too_many_trials_are_refused(self):
        window = self.roll(trials=10_000_001)
        window.export("e")
        self.assertIn("at most 10,000,000 trials",
                      " ".join(window.dismiss_message("Too Many Trials to Save")))

    def test_a_handout_has_the_count_that_was_being_typed(self):
        self.write("user-dirs.dirs", f'XDG_DOCUMENTS_DIR="{self.folder}"\n')
        window = self.start(XDG_CONFIG_HOME=str(self.folder))
        window.show("Coins")
        window.press("Real Throws")
        window.read("Real throws: 0")
        window.keys("4", "Return", "7")
        window.print_to_file()
        pdf = wait_for(lambda: list(self.folder.rglob("*.pdf")), "the handout")[0]
        self.assertIn("Real results: 11", wait_for(lambda: text_of(pdf), "its text"))
        window.keys("ctrl+q")
        window.press_in_message("Save the Lab?", "Discard")
        window.process.wait(30)

    def test_prints_a_handout_after_a_menu_was_used(self):
        self.write("user-dirs.dirs", f'XDG_DOCUMENTS_DIR="{self.folder}"\n')
        window = self.roll(XDG_CONFIG_HOME=str(self.folder))
        window.export(*SECOND_FIGURE, "c")
        self.paste()
        window.print_to_file()
        pdf = wait_for(lambda: list(self.folder.rglob("*.pdf")), "the handout")[0]
        first_page = wait_for(lambda: text_of(pdf), "its text").split("\f")[0]
        self.assertRegex(first_page, r"(?s)Dice: Scene.*Seed: 42.*Dice: Counts.*Seed: 42")
