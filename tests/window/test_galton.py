import json

from driver import WindowTest, cli, wait_for

OWN_BOARD = 5  # its place in the menu
CUP = "0000000\n0001000\n0101000\n0010000\n0000100\n0000000\n"


def counts(*arguments):
    return [outcome["count"]
            for outcome in json.loads(cli("galton", *arguments, "--format", "json"))["outcomes"]]


class GaltonPage(WindowTest):
    def test_the_bins_add_up_whatever_changes_with_balls_in_flight(self):
        window = self.start()
        window.show("Galton", key="alt+2")
        window.type("Seed", "9")
        window.press("Play")
        window.read(r"Balls: [1-9]\d*")
        window.type("Rows of pegs", "3")
        window.read("Balls: 0")

        window.press("Play")
        window.read(r"Balls: [1-9]\d*")
        window.click(window.find("Speed", "slider"), across=0.9)
        window.show("Coins")
        window.show("Galton")
        window.click(window.find("Speed", "slider"), across=0.3)
        window.read(r"Balls: [\d,]{3,}")
        window.keys("Escape")
        window.find("Play")
        window.press("Table")

        def table_is_that_of_the_seed():
            balls = window.read(r"Balls: ([\d,]+)")[1]
            names = window.names()
            return all(f"{count:,}" in names
                       for count in counts("--rows", 3, "--seed", 9, "-n", balls))

        wait_for(table_is_that_of_the_seed, window.names)

    def test_the_board_page_s_board_with_a_start_column_by_click(self):
        board = self.write("cup <b>&.txt", CUP)
        window = self.start(board)
        window.read("Board: cup <b>&.txt, .*")
        window.show("Galton")
        window.choose("Board: Triangle", OWN_BOARD)
        window.read("The chance of getting stuck is 1/2 = 50%. The exact mean of the rest is 4.")
        window.type("Balls", "1e6", then="Return")
        window.read("Balls: 1,000,000")
        window.read(f"Stuck: {counts(board, '--seed', window.value('Seed'), '-n', '1e6')[0]:,}")

        window.click(window.find("The latest trials", "image"), across=0.87, down=0.3)
        window.read("The exact mean is 6.")
        self.assertEqual(window.value("Start column"), "6")
        window.keys("Left", "Return")
        window.read("The exact mean is 5.")

        window.choose("Board: cup <b>&.txt", 1)
        window.read("The exact mean is 9.")
        self.assertEqual(window.value("Start column"), "")
