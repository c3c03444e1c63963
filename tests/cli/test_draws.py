import unicodedata
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from math import comb

from support import CommandTest, counts, read_csv

LABELS = ["<b>&", "=1+1", "grün", "红", 'a, "b"']
BAG = '<b>&:2,=1+1,grün:3,红:4,"a, ""b""":5'
PLAIN = {"LC_ALL": "C", "LANG": "C"}


def columns(text):
    return sum(1 + (unicodedata.east_asian_width(character) == "W") for character in text)


class Laws(CommandTest):
    def test_against_exact_fractions(self):
        for wanted, others, drawn in [(4, 48, 5), (3, 2, 4), (4, 48, 52), (1, 1, 1), (7, 3, 9),
                                      (700, 500, 1000), (400000, 600000, 1000)]:
            items = wanted + others
            share = Fraction(wanted, items)
            for options, law in [
                ([], lambda k: Fraction(comb(wanted, k) * comb(others, drawn - k),
                                        comb(items, drawn))),
                (["--replace"], lambda k: comb(drawn, k) * share ** k * (1 - share) ** (drawn - k)),
            ]:
                with self.subTest(wanted=wanted, others=others, drawn=drawn, options=options):
                    self.check_law({k: law(k) for k in range(drawn + 1)}, self.json(
                        "draws", "--bag", f"x:{others},y:{wanted}", "--draw", drawn, "--target",
                        "y", "-n", 0, *options))

    def check_law(self, law, report):
        self.assertEqual([outcome["value"] for outcome in report["outcomes"]],
                         [k for k in law if law[k]])
        for outcome in report["outcomes"]:
            chance = law[outcome["value"]]
            self.assertLess(abs(Fraction(Decimal(outcome["decimal"])) / chance - 1), 1e-11)
            self.assertEqual(outcome["fraction"], f"{chance.numerator}/{chance.denominator}"
                             if chance.denominator < 10 ** 40 else None)

    def test_a_thousand_kinds(self):
        report = self.json("draws", "--bag", ",".join(f"k{i}:{i + 1}" for i in range(1000)),
                           "-n", "1e7", "--seed", 1)
        self.assertEqual(report["outcomes"][999]["fraction"], "2/1001")
        self.assertTrue(0.001 < report["fit"]["p_value"] < 0.999)

    def test_impossible_settings(self):
        for cause, *options in [
            ("Cannot draw 6 items from a bag of 5", "--draw", 6, "--target", "red"),
            ("“green” is not in the bag (3 × red, 2 × blue)", "--target", "green"),
            ("need a target", "--draw", 2),
            ("1 to 1,000", "--draw", 0),
            ("1 to 1,000", "--draw", 1001, "--replace", "--target", "red"),
            ("--bag: A bag holds at most 1,000,000 items", "--bag", "a:1e6,b"),
            ("--event: “0” is not one of the labels", "--event", 0),
        ]:
            with self.subTest(options):
                self.assert_fails(2, cause, "draws", *options)


class Trials(CommandTest):
    def hands(self, *options):
        rows = self.csv("draws", "--bag", "a:2,b:3,c", "-n", 500, "--seed", 1, "--each", *options)
        return [(int(row["value"]), row["items"].split(", ")) for row in rows]

    def test_the_whole_bag_comes_out_in_every_order(self):
        hands = self.hands("--draw", 6, "--target", "b")
        self.assertEqual({(value, "".join(sorted(items))) for value, items in hands},
                         {(3, "aabbbc")})
        self.assertEqual(len({tuple(items) for _, items in hands}), 60)

    def test_the_target_changes_only_what_is_counted(self):
        for options in [["--draw", 4], ["--draw", 9, "--replace"]]:
            seen = []
            for target in "abc":
                hands = self.hands(*options, "--target", target)
                self.assertTrue(all(items.count(target) == value for value, items in hands))
                seen.append([items for _, items in hands])
            self.assertTrue(seen[0] == seen[1] == seen[2])

    def test_pins(self):
        # Taken from the program itself: a seed must keep its meaning between releases.
        for arguments, expected in [
            ("--bag a:3,b:2,c", [4997876, 3335151, 1666973]),
            ("--draw 2 --target red", [1000055, 5999601, 3000344]),
            ("--bag a:3e5,b:7e5 --draw 2 --target b", [897967, 4202806, 4899227]),
            ("--draw 2 --target blue --replace", [3598576, 4802446, 1598978]),
        ]:
            with self.subTest(arguments):
                report = self.json("draws", *arguments.split(), "-n", "1e7", "--seed", 42)
                self.assertEqual(counts(report), expected)


class Labels(CommandTest):
    def test_json_and_csv(self):
        for environment in [None, PLAIN]:
            arguments = ["draws", "--bag", BAG, "-n", 300, "--seed", 1]
            report = self.json(*arguments, environment=environment)
            self.assertEqual([outcome["label"] for outcome in report["outcomes"]], LABELS)
            self.assertEqual(set(report["statistics"]["mean"].values()), {None})
            table, each = (
                read_csv(self.output(*arguments, "--format", "csv", *more, environment=environment))
                for more in [[], ["--each"]])
            cells = [label.replace("=", "'=") for label in LABELS]
            self.assertEqual([row["label"] for row in table], cells)
            self.assertEqual(Counter(row["items"] for row in each),
                             dict(zip(cells, counts(report))))

    def test_as_target_and_as_event(self):
        for label, fraction in zip(LABELS, ["2/15", "1/15", "1/5", "4/15", "1/3"]):
            arguments = ["draws", "--bag", BAG, "-n", 0]
            report = self.json(*arguments, "--target", label, environment=PLAIN)
            self.assertEqual(report["outcomes"][1]["fraction"], fraction)
            report = self.json(*arguments, "--event", label, environment=PLAIN)
            self.assertEqual(report["statistics"]["event"]["fraction"], fraction)

    def test_events_go_by_label_and_not_by_place(self):
        for event, fraction in [("2", "1/5"), ("2..3", "1/2"), ("a", "1/10"), ("A", "3/10")]:
            report = self.json("draws", "--bag", "1,2:2,3:3,a,A:3", "-n", 0, "--event", event)
            self.assertEqual(report["statistics"]["event"]["fraction"], fraction)

    def test_text_lines_up_and_has_no_mean(self):
        long = "红" * 40
        text = self.output("draws", "--bag", f"{BAG},{long}", "-n", 0, environment=PLAIN)
        rows = [line.rsplit("   ", 1)[0] for line in text.splitlines() if " = " in line]
        self.assertEqual([row.strip() for row in rows], [*LABELS, long])
        self.assertEqual({columns(row) for row in rows}, {80})
        self.assertNotIn("mean", text.lower())

    def test_samples_name_the_label_that_they_follow(self):
        self.assertIn("Share of “red”", self.output("draws", "--samples", 2))
        self.assertIn("Share of “blue”", self.output("draws", "--samples", 2, "--event", "blue"))


class AgainstFair(CommandTest):
    def test_a_fair_bag_has_as_many_of_each_kind(self):
        for more, chances in (((), [0.5, 0.5]),
                              (("--draw", 2, "--target", "red"), [0.2, 0.6, 0.2]),
                              (("--draw", 2, "--target", "red", "--replace"), [0.25, 0.5, 0.25])):
            report = self.json("draws", "--against-fair", *more)
            self.assertEqual([each["fair_probability"] for each in report["outcomes"]], chances)

    def test_it_is_refused_where_it_has_other_outcomes(self):
        self.assert_fails(2, "cannot be compared", "draws", "--bag", "a:1,b:9", "--draw", 3,
                          "--target", "a", "--against-fair")
