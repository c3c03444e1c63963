import re

from driver import WindowTest, cli


class ForgottenPin(WindowTest):
    def test_the_chance_is_explained_and_simulated(self):
        window = self.start()
        window.show("Puzzles")
        window.read("One guess: 1/10 × 1/10 × 1/10 = 1/1000")
        window.type("Guesses allowed", "3")
        window.read(".*3 different guesses: 3/1000")
        window.type("Seed", "9")
        window.keys("F6")
        window.read("Attempts: 1")
        window.press("Run")
        window.read("Attempts: 10,000")
        successes = re.search(r"Successes = (\d+)", cli("pin", "--guesses", 3, "--seed", 9))[1]
        window.read(f"Successes: {successes}")

    def test_typing_a_guess_begins_a_go_and_not_a_run(self):
        window = self.start()
        window.show("Puzzles")
        window.keys(*"123", "Return")
        window.read(r"You have opened \d of 1 card")
        window.read("Attempts: 0")

    def test_a_hidden_pin_is_guessed_by_hand_and_scored_apart(self):
        window = self.start()
        window.show("Puzzles")
        window.type("What you remember", "?" * 12)
        window.press("Try It")
        window.read("Type the forgotten digits.")
        window.press("4")
        window.keys(*"12345678901", "Return")
        window.read(r"The PIN was \d{12}\..*")
        window.read("You have opened 0 of 1 card")
        window.read("Attempts: 0")
