import subprocess
from pathlib import Path

from driver import WindowTest, wait_for

BOARDS = Path(__file__).parents[1] / "boards"


def drop(window, column, columns):
    """The picture centres a board, with a margin of about a twentieth on either side."""
    window.click(window.find("Board of pegs", "image"), 0.08 + 0.86 * (column + 0.5) / columns)


class BoardPage(WindowTest):
    def test_a_board_from_the_file_dialog_is_played_by_a_click(self):
        window = self.start()
        window.read("Click a column to drop the ball.")
        window.click(window.find_in_header("Open"))
        window.answer_file_dialog("Open a Board or a Lab", BOARDS / "zigzag.txt", "Open")
        window.read("Board: zigzag.txt, 7 rows, 7 columns")
        drop(window, 3, 7)
        window.read("The ball landed in column 4.")
        window.read("Left to column 3\nRound 2, rule 3: a peg on the right")

    def test_every_ending_is_said_in_words(self):
        window = self.start(BOARDS / "trap.txt")
        window.read("Board: trap.txt, .*")
        drop(window, 1, 4)
        window.read("The ball is trapped in row 1: it would bounce for ever.")
        window.keys("Home", "Return")
        window.read("The ball is resting in row 0, column 0.")

    def test_the_options_change_the_path(self):
        window = self.start(BOARDS / "squeeze.txt")
        window.read("Board: squeeze.txt, .*")
        window.press("To the End")
        window.read("The ball landed in column 2.")
        window.press("Solid pegs")
        window.read("The ball landed in column 1.")
        window.press("Stop after two rounds")
        window.read("The ball stopped after 2 rounds in row 2, column 1.")

    def test_step_back_and_the_list_of_moves_go_to_a_moment(self):
        window = self.start()
        window.press("Step")
        window.read("Down to row 1")
        window.keys("F6")
        window.read("Right to column 3")
        window.press("Back")
        window.read("Down to row 1")
        window.press("Play")
        window.read("The ball landed in column 4.")
        window.click(window.find("Down to row 2\nRound 2, rule 1: open below", "label"))
        window.read("Down to row 2")
        window.press("Reset")
        window.read("Start in column 2")

    def test_a_bad_file_is_explained_and_the_open_board_stays(self):
        window = self.start()
        window.press("To the End")
        window.keys("ctrl+o")
        bad = self.write("<b>&.txt", "2 2\n0 0\n0 x\n")
        window.answer_file_dialog("Open a Board or a Lab", bad, "Open")
        self.assertIn("<b>&.txt, line 3, column 3: found “x”, but a cell is 0 or 1.",
                      window.dismiss_message("Cannot Open the Board"))
        window.read("Board: Classic, 5 rows, 6 columns")
        window.read("The ball landed in column 4.")

    def test_a_trace_that_has_the_focus_follows_the_rules_with_no_warning(self):
        window = self.start()
        window.press("To the End")
        window.press("Trace")
        window.click(window.find("Trace", "text"))
        window.press("Stop after two rounds")
        window.read("The ball stopped after 2 rounds.*")

    def test_the_trace_is_saved_whole(self):
        window = self.start()
        window.press("To the End")
        window.press("Trace")
        window.press("Save…")
        saved = self.folder / "trace.txt"
        window.answer_file_dialog("Save the Trace", saved, "Save")
        wait_for(lambda: saved.exists() and saved.stat().st_size, "the file")
        self.assertEqual(saved.read_text(), (BOARDS / "classic-column-2.trace").read_text())

    def test_the_largest_board_can_be_played_and_zoomed(self):
        window = self.start(self.write("big.txt", "2000 2000\n" + ("0" * 2000 + "\n") * 2000 + "7"))
        window.read("1 number after the last cell was ignored.")
        window.press("Show the Whole Board")
        window.press("Zoom In")
        window.click(window.find("Board of pegs", "image"))
        window.keys("End", "Return", "F7")
        window.read("The ball landed in column 1999.")

    def test_every_column_at_once_follows_the_rules_and_the_pegs(self):
        window = self.start()
        window.press("Every column at once")
        window.read("4 of 6 balls landed.")
        window.read("From column 1\nThe ball is resting in row 0, column 1.")
        window.press("Stop after two rounds")
        window.read("0 of 6 balls landed.")
        window.press("Stop after two rounds")
        window.keys("ctrl+e", "space", "ctrl+e")
        window.read("3 of 6 balls landed.")
        window.click(window.find("From column 3\nThe ball landed in column 4.", "label"))
        window.read("The ball landed in column 4.")
        window.keys("ctrl+z")
        window.read("Board: Classic, .*")

    def test_outputs_are_marked_and_a_wrong_move_is_shown(self):
        right = (BOARDS / "classic-column-2.trace").read_text()
        self.write("ann.txt", right)
        self.write("<b>en.txt", "\n\n".join(right.split("\n\n")[:3]))
        self.write("cy.txt", "")
        self.write("dee.txt", "\0")
        window = self.start()
        # By keys: AT-SPI 2.46 crashes once it has read a menu that then opens a file dialog.
        window.press("Board: Classic, 5 rows, 6 columns")
        window.keys("Up", "Return")
        window.choose_all_files("Choose the Outputs to Mark", self.folder)
        window.read("1 of 4 matches")
        window.read("For a ball from column 2. .*")
        window.read("✓ ann.txt\n.*")
        window.read("✗ cy.txt\nNo board was printed.*")
        window.read(r"\? dee.txt\nThis is not a text file.*")
        window.click(window.find(window.read("✗ <b>en.txt\nMove 3: .* rule 1.")[0], "label"))
        window.read("<b>en.txt differs at move 3.")
        drop(window, 3, 6)
        window.read("0 of 4 match")
        window.press("Done")
        window.read("Start in column 3\nBefore round 1")

    def test_a_file_dropped_on_the_window_opens(self):
        window = self.start()
        window.show("Dice")
        source = self.enterContext(subprocess.Popen(
            [Path(window.program).parent / "tests/window/drag-source", BOARDS / "walls.txt"]))
        self.addCleanup(source.kill)
        window.drag_from("Drag")
        window.read("Board: walls.txt, .*", window.frame)
