from fractions import Fraction
from math import comb

from support import BOARDS, CommandTest, counts, run

SAMPLES = BOARDS.parent.parent / "data" / "boards" / "galton"
CUP = "0000000\n0001000\n0101000\n0010000\n0000100\n0000000\n"


def law(report):
    return {outcome["value"]: Fraction(outcome["fraction"]) for outcome in report["outcomes"]}


class Galton(CommandTest):
    def test_the_triangle_is_binomial(self):
        for rows, right in (1, "1/2"), (2, "1/3"), (12, "1/2"), (30, "0.3"), (130, "1/2"):
            p = Fraction(right)
            self.assertEqual(
                law(self.json("galton", "--rows", rows, "--right", right, "-n", 0)),
                {k: comb(rows, k) * p ** k * (1 - p) ** (rows - k) for k in range(rows + 1)})

    def test_defaults(self):
        report = self.json("galton")
        self.assertEqual(report["settings"], {"file": None, "rows": 12, "right": "1/2"})
        self.assertEqual(law(report)[6], Fraction(924, 4096))
        self.assertEqual(sum(counts(report)), 10000)

    def test_stuck_is_minus_one_and_not_in_the_mean(self):
        report = self.json("galton", "-", "--right", "2/3", "--event", "stuck", stdin=CUP)
        self.assertEqual(law(report), {-1: Fraction(1, 3), 3: Fraction(2, 9), 5: Fraction(4, 9)})
        self.assertEqual(report["outcomes"][0]["label"], "stuck")
        self.assertEqual(report["settings"]["column"], 3)
        self.assertAlmostEqual(report["statistics"]["mean"]["expected"], 13 / 3)
        self.assertEqual(report["statistics"]["event"]["count"], counts(report)[0])

    def test_where_every_ball_sticks_there_is_no_mean(self):
        report = self.json("galton", "-", stdin="000\n101\n010\n000\n")
        self.assertEqual((law(report), counts(report)), ({-1: 1}, [10000]))
        self.assertEqual(set(report["statistics"]["mean"].values()), {None})

    def test_each_ball_lists_its_turns(self):
        for row in self.csv("galton", "--each", "-n", 200, "--seed", 1):
            self.assertEqual((len(row["turns"]), row["turns"].count("R")), (12, int(row["value"])))

    def test_samples_have_their_shapes(self):
        funnel, humps, ramp, trap = (law(self.json("galton", SAMPLES / f"{name}.txt", "-n", 0))
                                     for name in ("funnel", "two-humps", "ramp", "trap"))
        self.assertEqual([8 * chance for chance in funnel.values()], [1, 3, 3, 1])
        self.assertEqual([64 * chance for chance in humps.values()], [1, 5, 10, 10, 5, 1] * 2)
        self.assertEqual([32 * chance for chance in ramp.values()], [16, 10, 5, 1])
        self.assertGreater(trap[-1], 0)

    def test_the_middle_moves_off_a_peg(self):
        self.assertEqual(law(self.json("galton", "-", stdin="0110\n0000\n")), {3: 1})

    def test_a_notice_is_passed_on(self):
        self.assertIn("2 numbers after", run("galton", "-", stdin="1 1\n0\n7 8\n").stderr)

    def test_refusals(self):
        classic = BOARDS / "classic.txt"
        self.assert_fails(2, "200", "galton", "--rows", 201)
        self.assert_fails(2, "--rows", "galton", "--rows", 0)
        self.assert_fails(2, "--rows", "galton", classic, "--rows", 3)
        self.assert_fails(2, "--column", "galton", "--column", 3)
        self.assert_fails(2, "columns 0 to 5", "galton", classic, "--column", 6)
        self.assert_fails(2, "peg at the top", "galton", "-", "--column", 1, stdin="010\n000\n")
        self.assert_fails(1, "missing.txt", "galton", "missing.txt")
        self.assert_fails(1, "line 2", "galton", "-", stdin="1 2\n0 7\n")
