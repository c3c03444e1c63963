import json
import math

from driver import WindowTest, cli, wait_for


def counts(*arguments):
    return [outcome["count"]
            for outcome in json.loads(cli(*arguments, "--format", "json"))["outcomes"]]


def number(match):
    return int(match[1].replace(",", ""))


class ExperimentPages(WindowTest):
    def open(self, title, **options):
        window = self.start(**options)
        window.show(title)
        return window

    def test_needles_estimate_pi_and_the_seed_on_show_repeats_the_run(self):
        window = self.open("Needles")
        window.read("No estimate yet")
        window.press("Run")
        window.read("Tries: 10,000")
        hits = counts("needles", "--seed", window.value("Seed"))[1]
        window.read(f"Hits: {hits:,}")
        self.assertAlmostEqual(float(window.read(r"π is about ([\d.]+)")[1]), 10000 / hits, 3)

    def test_coins_give_counts_and_then_percentages(self):
        window = self.open("Coins")
        window.type("Seed", "7")
        window.press("Run")
        window.read(f"{counts('coins', '--seed', 7)[1]} heads? in 10")
        window.type("Chance of heads", "25%")
        window.read("Flips: 0")
        window.type("Flips", "1e6", then="Return")
        window.read("Flips: 1,000,000")
        self.assertAlmostEqual(float(window.read(r"([\d.]+)% heads")[1]), 25, delta=0.2)

    def test_plain_controls_write_the_notation_and_follow_it(self):
        window = self.open("Dice")
        window.press("One More")
        window.press("20")
        wait_for(lambda: window.value("Notation") == "2d20", "2d20")
        window.type("Notation", "3D6")
        window.read("The exact mean of a roll is 10.5.")
        self.assertEqual((window.value("Dice per roll"), window.value("Sides")), ("3", "6"))
        window.press("Table")
        window.read("25/216")

    def test_step_play_and_add_make_one_run(self):
        window = self.open("Dice")
        window.type("Seed", "42")
        window.press("Step")
        window.read("Rolls: 1")
        window.press("Play")
        window.read(r"Rolls: ([3-9]|\d\d+)")
        window.press("Pause")
        window.type("Rolls", "5000")
        window.press("Add")
        rolls = number(window.read(r"Rolls: (5,\d+)"))
        total = sum(face * count for face, count
                    in enumerate(counts("dice", "-n", rolls, "--seed", 42), 1))
        window.read(f"Total: {total:,}")

    def test_a_long_run_is_live_and_stops_as_a_shorter_one(self):
        window = self.open("Needles")
        window.type("Seed", "1")
        window.type("Tries", "1e12", then="Return")
        first = number(window.read(r"Tries: ([1-9][\d,]+)"))
        wait_for(lambda: number(window.read(r"Tries: ([\d,]+)")) > first, "more tries")
        window.press("Stop")
        wait_for(lambda: "Stop" not in window.names(), "the run to stop")
        tries = number(window.read(r"Tries: ([\d,]+)"))
        window.read(f"Hits: {counts('needles', '-n', tries, '--seed', 1)[1]:,}")
        self.assertAlmostEqual(float(window.read(r"π is about ([\d.]+)")[1]), math.pi, delta=0.02)

    def test_a_bad_setting_is_explained_and_loses_nothing(self):
        window = self.open("Needles")
        window.type("Tries", "20000", then="Return")
        window.read("Tries: 20,000")
        window.type("Needle length", "201")
        window.press("Run")
        window.read("A needle can be at most 100 times as long as the spacing.")
        window.type("Needle length", "1")
        window.type("Tries", "1e13", then="Return")
        window.read("1e13 is out of range.*")
        window.read("Tries: 20,000")

    def test_each_run_has_a_fresh_seed_unless_it_is_kept(self):
        window = self.open("Coins")
        seeds = []
        for flips in range(1000, 1005):
            if flips == 1004:
                window.press("Keep this seed")
            window.type("Flips", str(flips), then="Return")
            window.read(f"Flips: {flips:,}")
            seeds.append(window.value("Seed"))
        self.assertGreater(len(set(seeds[:4])), 2)
        self.assertEqual(seeds[4], seeds[3])

    def test_a_seed_that_is_typed_but_not_entered_is_not_lost(self):
        window = self.open("Coins")
        window.press("Step")
        window.read("Flips: 1")
        window.type("Seed", "77", then="End")
        window.press("One More")
        window.read("Flips: 0")
        self.assertEqual(window.value("Seed"), "77")

    def test_the_window_closes_in_the_middle_of_runs(self):
        window = self.open("Dice")
        window.type("Notation", "1000d21")
        window.type("Rolls", "1e12", then="Return")
        window.read(r"Rolls: [1-9].*")
        window.show("Coins")
        window.keys("F5")
        window.read(r"Flips: [1-9].*")
