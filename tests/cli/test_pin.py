import re

from support import CommandTest


class Pin(CommandTest):
    def chance(self, *options):
        return self.json("pin", "-n", 0, *options)["outcomes"][1]["fraction"]

    def test_exact_chances(self):
        self.assertIn("1/1000", self.output("pin", "-n", 0))
        self.assertEqual(self.chance(), "1/1000")
        self.assertEqual(self.chance("--guesses", 3), "3/1000")
        self.assertEqual(self.chance("--guesses", 1000), "1/1")
        self.assertEqual(self.chance("--pattern", "1 ? 3-?", "--guesses", 5), "1/20")
        self.assertEqual(self.chance("--pattern", "1234"), "1/1")
        self.assertEqual(self.chance("--pattern", "?" * 12), "1/1000000000000")

    def test_an_attempt_succeeds_when_one_of_its_guesses_is_the_pin(self):
        for pattern, guesses in ("?", 1), ("6???", 400), ("?0?1??", 1001), ("????", 9999):
            possible = 10 ** pattern.count("?")
            shape = pattern.replace("?", r"(\d)")
            rows = self.csv("pin", "--pattern", pattern, "--guesses", guesses, "-n", 500,
                            "--seed", 1, "--each")
            self.assertEqual(len(rows), 500)
            for row in rows:
                secret, first = (int("".join(re.fullmatch(shape, row[column]).groups()))
                                 for column in ("pin", "first_guess"))
                tried = [(first + step) % possible for step in range(int(row["guesses"]))]
                self.assertEqual(row["value"], str(int(secret in tried)))
                self.assertTrue(tried[-1] == secret or len(tried) == guesses)
                self.assertLessEqual(len(tried), guesses)

    def test_refusals(self):
        self.assert_fails(2, "Only 1,000 PINs fit 6???", "pin", "--guesses", 1001)
        self.assert_fails(2, "out of range", "pin", "--guesses", 0)
        self.assert_fails(2, "“x”", "pin", "--pattern", "6xxx")
        self.assert_fails(2, "a ? for each", "pin", "--pattern", "")
        self.assert_fails(2, "At most 12", "pin", "--pattern", "?" * 13)
        self.assert_fails(2, "at most 16", "pin", "--pattern", "1" * 17)
