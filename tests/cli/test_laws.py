"""The exact tables, against Python's fractions."""
import math
from collections import Counter
from decimal import Decimal
from fractions import Fraction

from support import CommandTest


def dice_law(dice, sides):
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, sides + 1):
                ways[total + face] += count
    return {total: Fraction(ways[total], sides ** dice) for total in sorted(ways)}


def coins_law(coins, heads):
    return {k: math.comb(coins, k) * heads ** k * (1 - heads) ** (coins - k)
            for k in range(coins + 1)}


class Laws(CommandTest):
    def assert_chance(self, outcome, chance):
        small = chance.denominator < 10 ** 40
        self.assertEqual(outcome["fraction"],
                         f"{chance.numerator}/{chance.denominator}" if small else None)
        self.assertAlmostEqual(outcome["probability"], float(chance), delta=math.ulp(chance))
        gap = abs(Fraction(Decimal(outcome["decimal"])) - chance)
        self.assertTrue(gap * 2 * 10 ** 11 <= chance, outcome)

    def assert_law(self, law, *arguments):
        report = self.json(*arguments, "-n", 0)
        self.assertEqual([outcome["value"] for outcome in report["outcomes"]], list(law))
        for outcome in report["outcomes"]:
            self.assert_chance(outcome, law[outcome["value"]])

        mean = sum(value * chance for value, chance in law.items())
        variance = sum(value * value * chance for value, chance in law.items()) - mean * mean
        for key, expected in [("mean", float(mean)), ("sd", math.sqrt(variance))]:
            self.assertAlmostEqual(report["statistics"][key]["expected"], expected,
                                   delta=1e-12 * expected)

    def test_dice(self):
        # With 64d2 and 32d4 the number of ways is just past one machine word.
        for dice, sides in [(1, 1), (7, 1), (1, 6), (2, 6), (3, 6), (5, 30), (2, 300), (1, 1000),
                            (63, 2), (64, 2), (32, 4), (40, 10), (60, 6)]:
            with self.subTest(dice=dice, sides=sides):
                self.assert_law(dice_law(dice, sides), "dice", f"{dice}d{sides}")

    def test_coins(self):
        for coins, heads in [(1, "1/2"), (12, "1/2"), (4, "1/8"), (5, "0"), (5, "1"), (9, "0.3"),
                             (140, "1/2"), (1100, "1/2"), (700, "1/3"), (1, "1e-10"),
                             (30, "1e-18"), (20, "0.999999999999999999")]:
            with self.subTest(coins=coins, heads=heads):
                self.assert_law(coins_law(coins, Fraction(heads)),
                                "coins", "--coins", coins, "--heads", heads)

    def test_most_dice(self):
        # Inclusion and exclusion, since adding a thousand dice one by one is slow in Python.
        outcomes = self.json("dice", "1000d21", "-n", 0)["outcomes"]
        self.assertEqual(len(outcomes), 20001)
        for excess in [0, 1, 21, 3000, 10000]:
            ways = sum((-1) ** k * math.comb(1000, k) * math.comb(excess - 21 * k + 999, 999)
                       for k in range(excess // 21 + 1))
            self.assert_chance(outcomes[excess], Fraction(ways, 21 ** 1000))
            self.assert_chance(outcomes[-1 - excess], Fraction(ways, 21 ** 1000))

    def test_most_coins(self):
        outcomes = self.json("coins", "--coins", 10000, "--heads", "2/7", "-n", 0)["outcomes"]
        for k in [0, 1, 2857, 9999, 10000]:
            ways = math.comb(10000, k) * 2 ** k * 5 ** (10000 - k)
            self.assert_chance(outcomes[k], Fraction(ways, 7 ** 10000))
