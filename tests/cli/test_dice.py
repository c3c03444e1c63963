"""The dice notation from end to end: known laws, large pools, and what is said of each roll."""
import math
import re
from fractions import Fraction

from support import CommandTest


class Laws(CommandTest):
    def outcomes(self, notation):
        outcomes = self.json("dice", notation, "-n", 0)["outcomes"]
        return [outcome for outcome in outcomes if outcome["decimal"] != "0"]

    def law(self, notation):
        return {outcome["value"]: Fraction(outcome["fraction"])
                for outcome in self.outcomes(notation)}

    def mean(self, notation):
        return sum(value * chance for value, chance in self.law(notation).items())

    def test_galileo(self):
        law = self.law("d6 + 2d6")
        self.assertEqual((law[9], law[10]), (Fraction(25, 216), Fraction(27, 216)))

    def test_drop_lowest(self):
        ways = [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21]
        for notation in ["4d6d1", "4d6dl1", "4D6K3", "4d6kh3"]:
            self.assertEqual(self.law(notation),
                             {total: Fraction(n, 1296) for total, n in enumerate(ways, 3)})
        self.assertEqual(self.mean("4d6d1"), Fraction(15869, 1296))
        self.assertIn("The exact mean of a roll is 12.2446.", self.output("dice", "4d6d1"))

    def test_advantage(self):
        self.assertEqual(self.mean("2d20kh1"), Fraction(553, 40))
        self.assertEqual(self.mean("2d20kl1"), Fraction(287, 40))

    def test_de_mere(self):
        self.assertEqual(self.law("4d6kh1")[6], Fraction(671, 1296))
        self.assertAlmostEqual(float(self.law("24d{0:35,1}kh1")[1]), 0.491404, places=6)

    def test_sicherman_dice_are_like_plain_ones(self):
        self.assertEqual(self.law("d{1,2,2,3,3,4} + d{1,3,4,5,6,8}"),
                         {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)})

    def test_gaps(self):
        self.assertEqual(self.law("d{10,20,50:2}"),
                         {10: Fraction(1, 4), 20: Fraction(1, 4), 50: Fraction(1, 2)})

    def test_large_pools(self):
        for dice, sides, kept in [(100, 6, 50), (20, 20, 10), (100, 20, 99), (100, 1000, 2)]:
            # Each kept die adds 1 for every face that it reaches.
            mean = Fraction(sum(
                min(reach, kept) * math.comb(dice, reach) * high ** reach
                * (sides - high) ** (dice - reach)
                for high in range(1, sides + 1) for reach in range(dice + 1)), sides ** dice)
            for end, expected in [("h", mean), ("l", kept * (sides + 1) - mean)]:
                with self.subTest(notation := f"{dice}d{sides}k{end}{kept}"):
                    outcomes = self.outcomes(notation)
                    self.assertEqual(len(outcomes), kept * (sides - 1) + 1)
                    self.assertAlmostEqual(sum(o["probability"] for o in outcomes), 1, places=12)
                    self.assertAlmostEqual(sum(o["value"] * o["probability"] for o in outcomes),
                                           float(expected), places=8)

    def test_many_terms(self):
        self.assertEqual(self.outcomes("+".join(["d6"] * 1000)), self.outcomes("1000d6"))


class Rolls(CommandTest):
    def test_each_die_is_listed(self):
        for row in self.csv("dice", "4d6d1 - d8 + 2", "-n", 3000, "--seed", 1, "--each"):
            *pool, subtracted = row["faces"].split()
            kept = [int(face) for face in pool if face.isdigit()]
            [dropped] = [int(face[1:-1]) for face in pool if face.startswith("[")]
            self.assertLessEqual(dropped, min(kept))
            self.assertEqual(int(row["value"]),
                             sum(kept) - int(re.fullmatch(r"-\((\d)\)", subtracted)[1]) + 2)

    def test_rolls_in_words(self):
        for notation, roll in [("d{7}", "7"),
                               ("d{7}+1", "8 (7 + 1)"),
                               ("3d{2}d1", "4 (2 + 2; dropped: 2)"),
                               ("3d{2}k1-d{5}-1", "-4 (2 - 5 - 1; dropped: 2, 2)"),
                               ("2d{-1}-d{-3}", "1 (-1 + (-1) - (-3))"),
                               ("10-d{4}", "6 (0 - 4 + 10)")]:
            self.assertIn(f"Roll 1 = {roll}\n", self.output("dice", notation, "-n", 1, "--seed", 1))

    def test_reading_is_restated(self):
        self.assertEqual(self.output("dice", "4D6 dl1", "-n", 0).splitlines()[0],
                         "The total of 4 dice with 6 sides, dropping the lowest")
        self.assertEqual(self.json("dice", "4D6 dl1")["settings"], {"notation": "4d6kh3"})

    def test_refusals(self):
        for notation, cause in [("4d6x", "“x” at character 4"), ("d0", "1 to 1,000 sides"),
                                ("3d6kh4", "more than the 3 dice"), ("10d6 d8", "missing"),
                                ("2147483647d2147483647", "1 to 1,000")]:
            self.assert_fails(2, cause, "dice", notation)
