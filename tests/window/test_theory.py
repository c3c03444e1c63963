import json
import re

from driver import WindowTest, cli, wait_for, xdotool


class Theory(WindowTest):
    def roll(self, notation):
        window = self.start()
        window.show("Dice")
        window.type("Notation", notation)
        window.type("Seed", "4")
        window.type("Rolls", "600", then="Return")
        window.read("Rolls: 600")
        return window

    def test_bars_are_chosen_by_keys_and_by_dragging(self):
        window = self.roll("2d6")
        report = json.loads(cli("dice", "2d6", "-n", 600, "--seed", 4, "--event", "2..4",
                                "--format", "json"))
        count = report["statistics"]["event"]["count"]
        chart = window.find("Chart of the outcomes", "image")
        window.click(chart, 0.55)
        window.read("Total of a roll: 7\nExact chance: 1/6 .*")
        window.keys("Home", "shift+Right", "shift+Right")
        window.read(f"Total of a roll: at most 4\nExact chance: 1/6 .* Count: {count} .*")
        window.press("Why")
        window.read("6 of the 36 .*")

        window.point_at(chart, 0.55)
        xdotool("mousedown", 1)
        for across in 0.7, 0.8, 0.99:
            window.point_at(chart, across)
        xdotool("mouseup", 1)
        window.read("Total of a roll: at least 7\nExact chance: 7/12 .*")
        window.press("Let Go of the Bars")
        window.read("Click a bar.*")

    def test_a_loaded_die_is_judged_against_a_fair_one(self):
        loaded = "d{1,2,3,4,5,6:3}"
        window = self.roll(loaded)
        said = cli("dice", loaded, "-n", 600, "--seed", 4)
        window.read(re.escape(re.search("Chance alone.*", said)[0]))
        window.press("Judge against fair")
        window.read("If it were fair, .* less than 1 time in a million.")
        window.press("Trend")
        window.press("Table")
        window.read("Fair fraction")
        window.read("1/6")
        window.press("Copy")
        window.type("Notation", "", then="ctrl+v")
        wait_for(lambda: window.value("Notation").startswith("Result\tCount"), "the pasted table")

    def test_samples_match_the_command_line(self):
        window = self.roll("d6")
        window.press("Samples")
        window.press("Take")
        said = cli("dice", "-n", 25, "--samples", 100, "--seed", 4).splitlines()[-1]
        window.read(re.escape(f"{said} Seed 4."))
        window.type("Size of each", "1e10", then="Return")
        window.press("Stop")
        window.find("Take")

    def test_plain_controls_step_aside_for_other_notations(self):
        window = self.roll("4d6dl1")
        window.read("The exact mean of a roll is 12.2446.")
        self.assertEqual(window.value("Sides"), "")
        window.type("Notation", "4d6x")
        window.read("Cannot read “x” at character 4.*")
        window.press("8")
        wait_for(lambda: window.value("Notation") == "4d8", "plain dice")

    def test_an_example_fills_in_the_settings(self):
        window = self.start()
        window.show("Needles")
        window.choose("Examples", 2)
        wait_for(lambda: window.value("Needle length") == "5", "Lazzarini's needle")
        self.assertEqual(window.value("Line spacing"), "6")
