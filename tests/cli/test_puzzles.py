"""Each listed trial is judged again here, from its details alone."""
import datetime
import itertools
from collections import Counter

from support import CommandTest


class PuzzleTest(CommandTest):
    def trials(self, count, *arguments):
        rows = self.csv(*arguments, "-n", count, "--seed", 1, "--each")
        self.assertEqual(len(rows), count)
        return rows

    def law(self, *arguments):
        return {outcome["label"]: outcome["fraction"]
                for outcome in self.json(*arguments, "-n", 0)["outcomes"]}


class Birthday(PuzzleTest):
    def test_a_room_has_a_match_when_a_day_comes_twice(self):
        for people, days in [(2, 3), (23, 365), (64, 2048), (64, 2049), (65, 2048), (65, 3000),
                             (400, 131073), (1000, 1000000)]:
            rows = self.trials(600, "birthday", "--people", people, "--days", days)
            self.assertEqual({row["value"] for row in rows}, {"0", "1"})
            for row in rows:
                born = [int(day) for day in row["days"].split()]
                self.assertEqual(len(born), people)
                self.assertTrue(1 <= min(born) and max(born) <= days)
                self.assertEqual(row["value"], str(int(len(set(born)) < people)))

    def test_the_first_match_is_named_with_its_date(self):
        for days, year in (365, 2023), (366, 2024):
            options = "birthday", "--people", 400, "--days", days
            text = self.output(*options, "-n", 20, "--seed", 1)
            for row in self.trials(20, *options):
                born = row["days"].split()
                second = next(i for i, day in enumerate(born) if day in born[:i])
                date = datetime.date(year, 1, 1) + datetime.timedelta(int(born[second]) - 1)
                self.assertIn(f"Room {row['trial']} = shared (people {born.index(born[second]) + 1}"
                              f" and {second + 1} were born on {date.day} {date:%b})\n", text)

    def test_ends_of_the_ranges(self):
        self.assertEqual(self.law("birthday", "--people", 1), {"different": "1/1", "shared": "0/1"})
        self.assertEqual(self.law("birthday", "--people", 1, "--days", 1)["shared"], "0/1")
        self.assertEqual(self.law("birthday", "--people", 2, "--days", 1)["shared"], "1/1")
        self.assertEqual(self.law("birthday", "--people", 1000)["shared"], "1/1")
        self.assertEqual(self.law("birthday", "--people", 2, "--days", "1e6")["shared"],
                         "1/1000000")
        self.assertIn(">99.99%", self.output("birthday", "--people", 365, "-n", 0))


class MontyHall(PuzzleTest):
    def test_both_strategies_meet_the_same_games(self):
        for doors in 3, 1000:
            switching = self.trials(3000, "monty-hall", "--doors", doors)
            staying = self.trials(3000, "monty-hall", "--doors", doors, "--stay")
            for switched, stayed in zip(switching, staying):
                self.assertEqual(int(switched.pop("value")), stayed["offered"] == stayed["car"])
                self.assertEqual(int(stayed.pop("value")), stayed["picked"] == stayed["car"])
                self.assertEqual(switched, stayed)
                self.assertNotEqual(stayed["picked"], stayed["offered"])
                self.assertIn(stayed["car"], [stayed["picked"], stayed["offered"]])
                self.assertIn(int(stayed["offered"]), range(1, doors + 1))

    def test_the_host_chooses_freely_between_goats(self):
        offers = Counter((row["car"], row["offered"]) for row in self.trials(9000, "monty-hall")
                         if row["car"] == row["picked"])
        self.assertEqual(len(offers), 6)
        for count in offers.values():
            self.assertAlmostEqual(count, 500, delta=110)

    def test_a_short_run_is_told_in_counts(self):
        wins = sum(int(row["value"]) for row in self.trials(7, "monty-hall"))
        self.assertIn(f"Switching won {wins} of 7", self.output("monty-hall", "-n", 7, "--seed", 1))

    def test_stay_is_a_switch(self):
        self.assertEqual(self.law("monty-hall"), {"loss": "1/3", "win": "2/3"})
        self.assertEqual(self.law("monty-hall", "--stay", "--doors", 1000)["win"], "1/1000")
        self.assertEqual(self.json("monty-hall")["settings"], {"doors": 3, "stay": False})
        self.assertIs(self.json("monty-hall", "--stay")["settings"]["stay"], True)
        self.assertRegex(self.output("monty-hall", "--help"), r"--stay  +Keep")
        self.assert_fails(2, "false", "monty-hall", "--stay", "false")


class Collector(PuzzleTest):
    def test_an_album_ends_with_its_last_new_kind(self):
        for kinds in 1, 6, 32, 33, 1000:
            for row in self.trials(200, "collector", "--kinds", kinds):
                found = {int(draw) for draw in row["found_at"].split()}
                self.assertEqual((len(found), min(found)), (kinds, 1))
                self.assertEqual([row["value"], row["draws"]], [str(max(found))] * 2)

    def test_the_tail_is_one_outcome(self):
        self.assertEqual(list(self.law("collector", "--kinds", 2).items())[-2:],
                         [("31", f"1/{2 ** 30}"), ("32 or more", f"1/{2 ** 30}")])
        self.assertEqual(self.csv("collector", "-n", 0)[-1]["label"], "125 or more")
        self.assertIn(f" 125 or more   {6 * (5 / 6) ** 124 * 1e10:.2f}e-8%\n",
                      self.output("collector", "-n", 0))
        self.assertEqual(self.law("collector", "--kinds", 1), {"1": "1/1"})

    def test_the_mean_is_that_of_the_whole_tail(self):
        statistics = self.json("collector", "-n", 0)["statistics"]
        self.assertEqual(statistics["mean"]["expected"], 14.7)
        self.assertAlmostEqual(statistics["sd"]["expected"] ** 2, 38.99, 12)

    def test_pins(self):
        # Taken from the program itself, to show that a seed keeps its meaning.
        for kinds, draws in (6, 2936005), (52, 47192156):
            report = self.json("collector", "--kinds", kinds, "-n", 200000, "--seed", 42)
            self.assertEqual(sum(o["value"] * o["count"] for o in report["outcomes"]), draws)

    def test_an_event_cannot_split_the_tail(self):
        def chance(event):
            report = self.json("collector", "--kinds", 2, "-n", 0, "--event", event)
            return report["statistics"]["event"]["fraction"]
        self.assertEqual(chance("32.."), f"1/{2 ** 30}")
        self.assertEqual(chance("..31"), f"{2 ** 30 - 1}/{2 ** 30}")
        for event in "32", "33..", "..32", "5..100":
            self.assert_fails(2, "32 or more", "collector", "--kinds", 2, "--event", event)


class Streaks(PuzzleTest):
    def test_the_outcome_is_the_longest_run_of_either_face(self):
        for flips in 1, 2, 7, 100, 1000:
            for row in self.trials(700, "streaks", "--flips", flips):
                runs = [len(list(run)) for _, run in itertools.groupby(row["faces"])]
                self.assertEqual((sum(runs), max(runs)), (flips, int(row["value"])))

    def test_small_laws(self):
        self.assertEqual(self.law("streaks", "--flips", 1), {"1": "1/1"})
        self.assertEqual(self.law("streaks", "--flips", 3), {"1": "1/4", "2": "1/2", "3": "1/4"})

    def test_the_summary_has_the_exact_answer(self):
        self.assertIn("A run of 6 or more: 96.53%", self.output("streaks", "--flips", 200))


class Limits(CommandTest):
    def test_a_value_past_a_limit_is_refused_with_the_range(self):
        for command, option, lowest, highest in [
            ("birthday", "--people", 1, 1000), ("birthday", "--days", 1, 1000000),
            ("monty-hall", "--doors", 3, 1000), ("collector", "--kinds", 1, 1000),
            ("streaks", "--flips", 1, 1000),
        ]:
            for value in lowest - 1, highest + 1:
                self.assert_fails(2, f"{lowest} to {highest:,}", command, option, value)
