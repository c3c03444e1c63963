"""Real throws: the grid, pasting and files, and that nothing clears them unasked."""
import subprocess
from pathlib import Path

from driver import WindowTest, cli, wait_for, xdotool

WELDON = [185, 1149, 3265, 5475, 6114, 5194, 3067, 1331, 403, 105, 14, 4, 0]
DISCARD = "Discard the Real Throws?"
SAVE = "Save the Lab?"


class ThrowsTest(WindowTest):
    def open(self, page):
        self.window = window = self.start()
        window.show(page)
        window.press("Real Throws")
        window.read("Real throws: 0")
        return window

    def check_exit(self, window):
        if window.process.poll() is None:
            window.focus(window.id)
            window.keys("ctrl+q")
            wait_for(lambda: window.process.poll() is not None
                     or len(window.root.children) > 1, "an answer")
        if window.process.poll() is None:
            window.press_in_message(SAVE, "Discard")
            window.process.wait(30)
        super().check_exit(window)

    def enter(self, text):
        xdotool("type", "--delay", 2, "--", text.replace("\n", "\r"))

    def paste(self, text):
        source = Path(self.window.program).parent / "tests/window/clipboard-source"
        process = self.enterContext(subprocess.Popen([source, text], stdout=subprocess.PIPE))
        self.addCleanup(process.kill)
        process.stdout.readline()
        self.window.press("Paste")

    def test_fifteen_pairs_by_keyboard_and_a_simulation_beside_them(self):
        window = self.open("Coins")
        self.enter("".join(f"{pair}\n{20 - pair}\n" for pair in range(1, 16)))
        window.read("180 heads in 300")
        window.find("Group 16: tails", "text")
        window.keys("ctrl+z")
        window.read("175 heads in 295")
        window.keys("ctrl+shift+z")
        window.read("180 heads in 300")

        window.press("Simulate This Many")
        window.press("Watch")
        window.read("Flips: 300")
        window.press("Reset")
        window.read("Flips: 0")
        window.press("Real Throws")
        window.read("180 heads in 300")

    def test_a_click_on_a_view_takes_the_count_that_was_typed(self):
        window = self.open("Coins")
        self.enter("4\n7")
        window.press("Table")
        window.read("7 heads in 11")

    def test_a_secret_that_is_turned_down_leaves_no_mystery(self):
        window = self.start(self.write("two.chancelab", "[Chance Lab]\nversion=1\npage=dice\n"
                                       "hide-theory=true\nwait=true\n[Settings]\nnotation=2d6\n"
                                       "[Group 1]\ncounts=5:3;\n"), page="Dice")
        window.read("Real throws: 3")
        window.choose("Mystery", 0)
        window.dismiss_message(DISCARD, "Cancel")
        self.assertEqual(window.value("Notation"), "2d6")
        self.assertNotRegex(" ".join(window.names()), "mystery dic?e")
        window.read("Real throws: 3")

    def test_real_throws_keep_a_mystery_and_are_the_result_of_its_reveal(self):
        window = self.open("Coins")
        window.keys("ctrl+h")
        window.type("Chance of heads", "1")
        window.choose("Mystery", 1)
        window.read("1 mystery coin")
        self.paste("heads,30\ntails,10\n")
        window.read("30 heads in 40")
        window.read("The theory is hidden.")
        self.assertNotRegex("\n".join(window.names()), "Chance alone|cannot occur|exact")
        window.keys("F9")
        window.read("Your guess: –\nThe result: 75(.0+)?%\nThe truth: 100%\n")
        window.keys("shift+F9")
        window.read("The theory is hidden.")
        window.read("30 heads in 40")

    def test_tapping_naming_and_removing(self):
        window = self.open("Coins")
        for count in 1, 2:
            window.click(window.find("Group 1: tails", "text"), across=1.25)
            window.read(f"0 heads in {count}")
        self.enter("\t5\n7\n")
        window.read("7 heads in 14")
        window.keys("F2")
        self.enter("Ann & <Bo>\n")
        window.find("Ann & <Bo>: tails", "text")
        self.enter("x\n")
        window.read("Cannot read “x”.*")
        window.keys("Escape")
        window.choose_named("Groups and Saving", "Remove This Group")
        window.read("7 heads in 9")

    def test_weldon_pasted(self):
        window = self.open("Coins")
        window.type("Coins per flip", "12")
        window.type("Chance of heads", "1/3")
        self.paste("Weldon's dice\t\nFives and sixes\tCount\n"
                   + "".join(f"{value}\t{count:,}\n" for value, count in enumerate(WELDON))
                   + "Total\t26,306\n")
        window.read("Real throws: 26,306")
        button = window.find("Show the Test Behind This")
        window.click(button)
        wait_for(lambda: any(
            name.startswith("Chi-square = 35.4943 on 10 degrees")
            for child in button.children for name in window.names(child)), "Weldon's chi-square")
        window.keys("Escape")

    def test_a_bare_column_that_could_be_either_is_asked_about(self):
        window = self.open("Dice")
        self.paste("2\n4\n1\n6\n3\n3\n")
        window.dismiss_message("Counts or Single Results?", "Counts")
        window.read("Real throws: 19")

    def test_files_are_added_whole_or_not_at_all(self):
        window = self.open("Needles")
        window.type("Needle length", "5")
        window.type("Line spacing", "6")
        window.press("Open…")
        window.answer_file_dialog("Open Real Results", self.write("bad.txt", "hit\nedge\n"), "Open")
        self.assertRegex("\n".join(window.dismiss_message("Cannot Read the Results")),
                         "bad.txt: line 2: “edge” cannot occur")
        source = subprocess.Popen([Path(window.program).parent / "tests/window/drag-source",
                                   self.write("lazzarini.csv", "hits,1808\nmisses,1600\n")])
        self.addCleanup(source.wait)
        self.addCleanup(source.kill)
        window.drag_from("Drag")
        window.read("Real throws: 3,408")
        window.read(".*= 355/113 = 3.1416.*")
        window.find("lazzarini: miss", "text")

    def test_a_setting_asks_only_if_the_outcomes_change(self):
        window = self.open("Coins")
        self.enter("4\n6\n")
        window.type("Chance of heads", "0.6")
        window.read("The exact chance of heads is 3/5.*")
        window.read("6 heads in 10")

        window.type("Coins per flip", "3")
        window.dismiss_message(DISCARD, "Cancel")
        wait_for(lambda: window.value("Coins per flip") == "1", "the old setting")
        window.read("6 heads in 10")
        window.type("Coins per flip", "3")
        window.dismiss_message(DISCARD, "Discard")
        window.read("Real throws: 0")
        window.find("Group 1: 0", "text")

    def test_closing_asks_until_they_are_saved(self):
        window = self.open("Dice")
        self.enter("3\n4")
        window.keys("ctrl+q")
        window.dismiss_message(SAVE, "Cancel")
        window.read("Real throws: 7")
        window.choose_named("Groups and Saving", "Save as CSV…")
        path = self.folder / "saved.csv"
        window.answer_file_dialog("Save the Real Throws", path, "Save")
        wait_for(path.exists, "the file")
        self.assertIn("Rolls = 7", cli("dice", "--observed", path))

        def closed():
            window.keys("ctrl+q")
            return window.process.poll() is not None
        wait_for(closed, "the window to close")

    def test_twenty_thousand_outcomes(self):
        window = self.open("Dice")
        window.type("Notation", "20d1000")
        window.click(window.find("Group 1: 20", "text"))
        window.keys("ctrl+End")
        self.enter("2\n")
        window.read("The mean is 20,000.*")
