import math

from support import CommandTest, counts, run


class Theory(CommandTest):
    def test_an_event_has_its_exact_chance_and_its_frequency(self):
        report = self.json("dice", "2d6", "-n", 1000, "--seed", 1, "--event", "10..")
        event = report["statistics"]["event"]
        self.assertEqual(event["fraction"], "1/6")
        self.assertEqual(event["expected"], 1 / 6)
        self.assertEqual(event["observed"], sum(counts(report)[-3:]) / 1000)
        self.assertTrue(event["low"] < event["observed"] < event["high"])

    def test_de_mere(self):
        def chance(rolls, each):
            return self.json("coins", "--coins", rolls, "--heads", each, "-n", 0,
                             "--event", "1..")["statistics"]["event"]
        self.assertEqual(chance(4, "1/6")["fraction"], "671/1296")
        self.assertIsNone(chance(4, "1/6")["observed"])
        self.assertAlmostEqual(chance(24, "1/36")["expected"], 0.491404, 6)

    def test_events_of_negative_totals_and_in_every_format(self):
        self.assertIn("at most -4\nExact chance: 1/12",
                      self.output("dice", "d6-d6", "-n", 0, "--event", "..-4"))
        self.assertIn("Side: heads", self.output("coins", "-n", 0, "--event", "Heads"))
        self.assertIn("1/12", run("dice", "d6-d6", "--event=4..", "--format=csv").stderr)
        self.assert_fails(2, "--event", "dice", "--event", "5..2")

    def test_totals_that_cannot_occur_are_not_listed(self):
        self.assertEqual([row["value"] for row in self.csv("dice", "d{1,2,10}", "-n", 0)],
                         ["1", "2", "10"])
        self.assertEqual([row["value"] for row in self.json("dice", "2d{0,1,5}")["outcomes"]],
                         [0, 1, 2, 5, 6, 10])

    def test_a_loaded_die_fits_its_own_law_but_not_the_fair_one(self):
        roll = ("dice", "d{1,2,3,4,5,6:3}", "-n", 600, "--seed", 1)
        own, fair = self.json(*roll), self.json(*roll, "--against-fair")
        self.assertEqual(counts(own), counts(fair))
        self.assertGreater(own["fit"]["p_value"], 0.01)
        self.assertAlmostEqual(fair["fit"]["chi_square"],
                               sum((count - 100) ** 2 / 100 for count in counts(fair)))
        self.assertIn("If it were fair, chance would give a gap this large less than 1 time in",
                      self.output(*roll, "--against-fair"))
        self.assert_fails(2, "against-fair", "needles", "--against-fair")

    def test_samples_are_pieces_of_the_run_with_that_seed(self):
        rolls = [int(row["value"]) for row in self.csv("dice", "-n", 500, "--seed", 3, "--each")]
        take = ("dice", "-n", 25, "--samples", 20, "--seed", 3)
        rows = self.csv(*take)
        margin = 1.959964 * math.sqrt(35 / 12 / 25) + 0.5 / 25
        self.assertEqual(len(rows), 20)
        for index, row in enumerate(rows):
            mean = sum(rolls[25 * index:25 * index + 25]) / 25
            self.assertAlmostEqual(float(row["estimate"]), mean)
            self.assertAlmostEqual(float(row["low"]), mean - margin, 6)
            self.assertAlmostEqual(float(row["high"]), mean + margin, 6)
            self.assertEqual(row["covers"], str(int(abs(mean - 3.5) <= margin)))
        held = sum(int(row["covers"]) for row in rows)
        self.assertEqual(self.json(*take, "--threads", 7)["misses"], 20 - held)
        self.assertIn(f"{held} of 20 intervals hold 3.5", self.output(*take))

    def test_a_sample_with_no_hit_has_no_estimate(self):
        take = ("needles", "-n", 1, "--samples", 30, "--seed", 1)
        self.assertEqual({row["estimate"] for row in self.json(*take)["samples"]}, {None, 1})
        self.assertEqual({row["estimate"] for row in self.csv(*take)}, {"", "1"})
        self.assertNotRegex(self.output(*take), "inf|nan")

    def test_refused_samples(self):
        self.assert_fails(2, "100,000", "dice", "--samples", 100001)
        self.assert_fails(2, "at least one trial", "dice", "--samples", 5, "-n", 0)
        self.assert_fails(2, "1,000,000,000,000", "dice", "--samples", 5, "-n", "1e12")
        self.assert_fails(2, "--each", "dice", "--samples", 5, "--each")
