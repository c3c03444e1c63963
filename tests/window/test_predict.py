"""Predict, then reveal, and the mysteries."""

import re

from driver import BUTTONS, WindowTest, wait_for, walk, xdotool

THEORY = re.compile(r"[Ee]xact (chance|mean|law)|Expected|Fraction|Chance (alone|band)|Chi-square"
                    r"|[Ww]ork(ed|ing) out|intervals hold|π is about|1/1000|2/3|50\.73")


def all_words(window):
    """With the descriptions, and with the views that are out of sight."""
    return "\n".join(f"{node.name}\n{node.description}" for node in walk(window.page))


class PredictTest(WindowTest):
    def assert_no_theory(self, window):
        window.read("The theory is hidden.")
        wait_for(lambda: not THEORY.search(all_words(window)),
                 lambda: f"“{THEORY.search(all_words(window))}” to go")

    def test_the_switch_hides_the_theory_on_every_page(self):
        window = self.start()
        window.show("Dice")
        window.type("Rolls", "1000", "Return")
        window.read("Chance alone gives.*")
        window.press("Samples")
        window.press("Take")
        window.read(r"\d+ of 100 intervals hold 3.5.*")
        window.press("Why")
        window.click(window.find("Chart of the outcomes", "image"))
        window.read(".*Exact chance: 1/6.*")
        window.press("Table")
        window.read("1/6")

        window.click(window.find_in_header("Hide the Theory"))
        self.assert_no_theory(window)
        self.assertNotIn("1/6", all_words(window))
        self.assertNotIn("Why", [node.name for node in walk(window.page)
                                 if node.role in BUTTONS])
        for title in ("Galton", "Needles", "Coins", "Draws", "Puzzles"):
            window.show(title)
            self.assert_no_theory(window)

        window.keys("ctrl+h")
        window.show("Dice")
        window.read("The exact mean of a roll is 3.5.")
        window.press("Samples")
        window.read(r"\d+ of 100 intervals hold 3.5.*")
        self.assertNotIn("Reveal", window.names())

    def test_rounds_by_keyboard(self):
        window = self.start()
        window.keys("ctrl+h")
        window.show("Dice")
        window.type("Rolls", "100000")
        window.type("Notation", "3d6")
        window.keys("F9")
        window.read("Your guess: –\nThe result: –\nThe truth: 10 & 11\n")

        window.keys("shift+F9")
        window.read("Click the bar that you expect to win.*")
        window.keys("Home", *["Right"] * 8, "Return")
        window.read("Your guess is “Total of a roll: 11”. Now run.")
        window.keys("F7")
        window.read("Rolls: 100,000")
        self.assert_no_theory(window)
        window.keys("F9")
        window.read("Your guess: 11\nThe result: 1[01]\nThe truth: 10 & 11\nRight! It ties.*")
        window.read("The exact mean of a roll is 10.5.")

        window.show("Coins")
        self.assert_no_theory(window)
        window.show("Dice")
        window.keys("shift+F9")
        window.read("Rolls: 0")
        self.assert_no_theory(window)

    def test_a_typed_chance(self):
        window = self.start()
        window.keys("ctrl+h")
        window.show("Coins")
        window.read("What is the chance of “heads”\\?")
        window.type("Chance of heads", "0.999")
        window.click(window.find("Chart of the outcomes", "image"), across=0.3)
        window.read("What is the chance of “tails”\\?")
        window.type("Your guess", "one", "F9")
        window.read("Cannot read.*")
        self.assert_no_theory(window)

        window.type("Your guess", "1/1000", "Return")
        window.read("Flips: 10")
        window.press("Reveal")
        window.read("Your guess: 0.1%\n.*The truth: 0.1%\nExactly right!")
        window.keys("shift+F9")
        window.read("What is the chance of “heads”\\?")
        xdotool("type", "50%")
        window.keys("F9")
        window.read("Your guess: 50%\n.*The truth: 99.9%\nYour guess was too low.")

    def test_a_typed_mystery(self):
        window = self.start()
        window.keys("ctrl+h")
        window.show("Coins")
        window.type("Chance of heads", "7/9")
        window.type("Flips", "10000")
        self.assertNotIn("Judge against fair", window.names())
        window.choose("Mystery", 1)
        window.read("1 mystery coin")
        window.keys("ctrl+h", "F7")
        window.read("Flips: 10,000")
        self.assert_no_theory(window)
        window.press("Judge against fair")
        window.read("If it were fair, chance would give a gap this large less than 1 time in.*")
        self.assertNotRegex(all_words(window), "7/9|Chance of heads")

        window.press("Reveal")
        window.read("1 coin with a 7/9 chance of heads")
        window.read("Flips: 10,000")
        window.read("Chance alone gives.*")
        window.press("Answers")
        self.assertEqual(window.value("Chance of heads"), "7/9")

    def test_a_picked_mystery_is_followed_by_another(self):
        window = self.start()
        window.keys("ctrl+h")
        window.show("Draws")
        window.choose("Mystery", 0)
        for _ in range(2):
            window.read("1 item from a mystery bag")
            window.find("Judge against fair")
            self.assert_no_theory(window)
            self.assertNotRegex(all_words(window), r"×|red:\d|Examples")
            window.keys("F9")
            counts = window.read(r"1 item from (\d+) × red, (\d+) × blue, (\d+) × yellow").groups()
            self.assertEqual(sum(map(int, counts)), 12)
            window.keys("shift+F9")
