import re

from driver import WindowTest, cli, xdotool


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


class PuzzleTest(WindowTest):
    def open(self, title):
        window = self.start()
        window.show("Puzzles")
        window.show(title)
        return window


class EveryPuzzle(PuzzleTest):
    def test_a_run_gives_what_the_command_gives_and_fits_the_smallest_window(self):
        window = self.start()
        window.show("Puzzles")
        for title, command, answer, fact in [
            ("Birthdays", "birthday", "a match is 50.73%", "With a match"),
            ("Monty Hall", "monty-hall", "switching: 2/3", "Wins"),
            ("The collector", "collector", "stickers is 14.7", "Most"),
            ("Streaks", "streaks", "6 or more: 80.68%", "Highest"),
        ]:
            window.show(title)
            window.read(f".*{answer}.*")
            window.type("Seed", "9")
            window.press("Run")
            window.read(r"\w+: 10,000")
            value = re.search(f"^{fact} = (.+)$", cli(command, "--seed", 9), re.M)[1]
            window.read(f"{fact}: {value}")
            self.assertTrue(window.measure_border((1024, 600)), title)

    def test_a_puzzle_is_built_when_first_shown_and_then_keeps_its_results(self):
        window = self.start()
        self.assertNotIn("Guesses allowed", window.names(window.frame))
        window.show("Puzzles")
        window.show("Streaks")
        window.keys("F6")
        window.read("Rounds: 1")
        self.assertNotIn("Kinds of sticker", window.names(window.frame))
        window.show("Birthdays")
        window.keys("F6")
        window.read("Rooms: 1")
        window.show("Streaks")
        window.read("Rounds: 1")

    def test_the_ends_of_the_birthday_ranges(self):
        window = self.open("Birthdays")
        window.type("People in the room", "1")
        window.read("One person alone .*")
        window.type("People in the room", "1000")
        window.read("There are more people than days.*")
        window.press("Run")
        window.read("With a match: 10,000")
        window.type("Days in the year", "0")
        window.read(".*1 to 1,000,000.*")
        window.read("With a match: 10,000")

    def test_the_largest_album_can_be_stopped(self):
        window = self.open("The collector")
        window.type("Kinds of sticker", "1000")
        window.read(r".*stickers is 7,485\.4709\.")
        window.type("Albums", "1e12", then="Return")
        window.read(r"Albums: [1-9].*")
        window.press("Stop")
        window.type("Kinds of sticker", "1")
        window.keys("F6")
        window.read("Most: 1")


class MontyHall(PuzzleTest):
    def test_staying_is_a_setting(self):
        window = self.open("Monty Hall")
        window.press("Always stay")
        window.type("Seed", "9")
        window.press("Run")
        wins = re.search(r"Wins = (.+)", cli("monty-hall", "--stay", "--seed", 9))[1]
        window.read(f"Wins: {wins}")
        window.read("Staying won 3.*")
        window.choose("Examples", 0)
        window.read("Games: 0")
        window.keys("F7")
        window.read("Switching won 6.*")

    def test_doors_are_clicked(self):
        window = self.open("Monty Hall")
        window.press("Try It")
        picture = window.find("Pick a door: click it, or type its number.", "image")
        across = {"1": 0.2, "2": 0.5, "3": 0.8}
        window.point_at(picture, across["2"], 0.4)
        xdotool("click", "--repeat", 2, "--delay", 1, 1)  # a double click is one choice
        offered = window.read(r"Stay with door 2, or switch to door (\d)\?")[1]
        window.click(picture, across[offered], 0.4)
        won = int("won the car" in window.read("You switched .*")[0])
        window.read(f"Staying won 0 of 0 · Switching won {won} of 1")
        window.press("Play Again")
        window.press("Any Door")
        window.press("Stay")
        window.read(rf"Staying won \d of 1 · Switching won {won} of 1")
        window.read("Games: 0")
        window.press("Reset")
        window.read("Staying won 0 of 0 · Switching won 0 of 0")

    def test_a_thousand_doors_by_keyboard(self):
        window = self.open("Monty Hall")
        window.type("Doors", "1000")
        window.press("Try It")
        window.keys(*"42", "Return", "Return")
        offered = window.read(r"Stay with door 42, or switch to door (\d+)\?")[1]
        window.keys(*offered, "Return")
        window.read(r"Staying won 0 of 0 · Switching won \d of 1")
        window.keys("Right", "Return", "End", "Return")
        window.read(r"Stay with door 1000, or .*")
        window.keys("Home", "Return")
        window.read(r"Staying won \d of 1 · Switching won \d of 1")

    def test_the_buttons_hand_the_focus_on(self):
        window = self.open("Monty Hall")
        window.press("Try It")
        window.keys("Tab", "space")
        window.read("Stay with door .*")
        window.keys("Tab", "Return")
        window.read("You switched .*")
        window.keys("Return")
        window.read("Pick a door.*")
