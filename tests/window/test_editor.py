import resource
import subprocess
from pathlib import Path

from driver import WindowTest, wait_for, walk, xdotool

BOARDS = Path(__file__).parents[1] / "boards"
SMALL = "3 3\n0 0 0\n0 0 0\n0 0 0\n"
SMALL_WITH_PEG = "3 3\n0 0 0\n1 0 0\n0 0 0\n"
ASK = "Save the Changes?"


def picture(window):
    return window.find("Board of pegs", "image")


def cursor(window, words):
    node = picture(window)
    wait_for(lambda: node.description == words,
             lambda: f"“{words}” instead of “{node.description}”")


def choose(window, *labels):
    window.choose_named(window.read("Board: .*")[0], *labels)


def holds(path, text):
    wait_for(lambda: path.exists() and path.read_text() == text, f"{text!r} in {path.name}")


def set_number(window, label, number):
    window.click(window.find(label, "spin button"), 0.2)
    window.keys("ctrl+a", *str(number), "Return")


class Editor(WindowTest):
    def start_with_peg(self, path):
        """Places a peg in row 1, column 0, by keyboard."""
        window = self.start(path)
        window.read(f"Board: {path.name}, .*")
        window.keys("ctrl+e", "space")
        window.read(rf"Board: {path.name} \(edited\), .*")
        return window

    def discard(self, window):
        window.keys("ctrl+n")
        window.dismiss_message(ASK, "Discard")
        window.read("Board: Untitled, .*")

    def test_a_board_is_drawn_undone_saved_and_opened_again(self):
        window = self.start()
        window.keys("ctrl+n")
        window.read("Board: Untitled, 10 rows, 11 columns")
        set_number(window, "Rows", 5)
        window.read(r"Board: Untitled \(edited\), 5 rows, 11 columns")

        # One jump of the pointer from the left wall to beyond the right one.
        window.point_at(picture(window), 0.1, 0.52)
        cursor(window, "Row 2, column 0: open")
        xdotool("mousedown", 1)
        window.point_at(picture(window), 0.99, 0.52)
        xdotool("mouseup", 1)
        window.click(picture(window), 0.51, 0.52)
        cursor(window, "Row 2, column 5: open")
        window.keys("Up", "space", "shift+Right", "shift+Right")
        cursor(window, "Row 1, column 7: peg")
        window.press("Undo")
        window.press("Save")
        saved = self.folder / "mine.txt"
        window.answer_file_dialog("Save the Board", saved, "Save")
        window.read("Board: mine.txt, 5 rows, 11 columns")
        empty = "0 0 0 0 0 0 0 0 0 0 0\n"
        self.assertEqual(saved.read_text(),
                         f"5 11\n{empty}{empty}1 1 1 1 1 0 1 1 1 1 1\n{empty}{empty}")

        window.keys("ctrl+shift+z")
        window.read(r"Board: mine.txt \(edited\), .*")
        window.keys("ctrl+z")
        window.read("Board: mine.txt, .*")
        choose(window, "Samples", "Zigzag")
        window.read("Board: Zigzag, .*")
        choose(window, "Recent Files", f"mine.txt ({self.folder.name})")
        window.read("Board: mine.txt, 5 rows, 11 columns")
        window.press("Every column at once")
        window.read("1 of 11 balls landed.")

    def test_no_way_out_loses_an_edit_unasked(self):
        path = self.write("a.txt", SMALL)
        window = self.start_with_peg(path)

        def open_another():
            window.keys("ctrl+o")
            window.answer_file_dialog("Open a Board or a Lab", BOARDS / "walls.txt", "Open")

        def drop_a_file():
            with subprocess.Popen([Path(window.program).parent / "tests/window/drag-source",
                                   BOARDS / "walls.txt"]) as source:
                try:
                    window.drag_from("Drag")
                    window.find_message(ASK)
                finally:
                    source.kill()

        for leave in (open_another, drop_a_file, lambda: choose(window, "Samples", "Zigzag"),
                      lambda: choose(window, "Recent Files", f"a.txt ({self.folder.name})"),
                      lambda: window.keys("ctrl+n"), lambda: window.keys("alt+3", "ctrl+q"),
                      lambda: window.click(window.find_in_header("Close"))):
            leave()
            window.dismiss_message(ASK, "Cancel")
            window.read(r"Board: a.txt \(edited\), .*")
        self.assertEqual(path.read_text(), SMALL)

        window.keys("ctrl+q")
        window.press_in_message(ASK, "Save")
        self.assertEqual(window.process.wait(30), 0)
        self.assertEqual(path.read_text(), SMALL_WITH_PEG)

    def test_a_sample_is_saved_under_another_name(self):
        (self.folder / "boards").mkdir()
        shipped = (BOARDS.parents[1] / "data/boards/classic.txt").read_text()
        window = self.start_with_peg(self.write("boards/classic.txt", shipped))
        window.keys("ctrl+n")
        window.dismiss_message(ASK, "Save As…")
        window.answer_file_dialog("Save the Board", self.folder / "b.txt", "Save")
        window.read("Board: Untitled, .*")
        self.assertIn("\n1 1 0 0 1 0\n", (self.folder / "b.txt").read_text())
        self.assertEqual((self.folder / "boards/classic.txt").read_text(), shipped)

    def test_a_size_that_was_only_typed_counts_when_the_ball_is_played(self):
        window = self.start()
        window.keys("F7", "ctrl+e")
        window.click(window.find("Rows", "spin button"), 0.2)
        window.keys("ctrl+a", "2", "F7")
        window.read("The ball landed in column 3.")
        self.discard(window)

    def test_comments_and_changes_from_elsewhere_are_asked_about(self):
        text = f"My board\n# by Ann\n{SMALL}7\n"
        path = self.write("a.txt", text)
        window = self.start_with_peg(path)
        window.keys("ctrl+s")
        said = "\n".join(window.dismiss_message("Replace It with the Plain Board?", "Cancel"))
        for lost in ("title", "comments", "numbers after"):
            self.assertIn(lost, said)
        self.assertEqual(path.read_text(), text)
        window.keys("ctrl+s")
        window.dismiss_message("Replace It with the Plain Board?", "Replace")
        holds(path, SMALL_WITH_PEG)
        window.read("Board: a.txt, .*")

        path.write_text(text)
        window.keys("ctrl+z", "ctrl+s")
        window.dismiss_message("Replace the Changed File?", "Save As…")
        window.answer_file_dialog("Save the Board", self.folder / "b.txt", "Save")
        holds(self.folder / "b.txt", SMALL)
        self.assertEqual(path.read_text(), text)

    def test_a_full_disk_keeps_the_file_and_the_edit(self):
        text = "1000 1000\n" + ("0" * 1000 + "\n") * 1000
        path = self.write("big.txt", text)
        window = self.start_with_peg(path)
        resource.prlimit(window.process.pid, resource.RLIMIT_FSIZE, (1_500_000, 1_500_000))
        window.keys("ctrl+q")
        window.dismiss_message(ASK, "Save")
        window.dismiss_message("Cannot Save the Board", "Cancel")
        window.read(r"Board: big.txt \(edited\), .*")
        self.assertEqual(path.read_text(), text)
        self.assertEqual(list(self.folder.iterdir()), [path])
        window.keys("ctrl+q")
        window.press_in_message(ASK, "Discard")
        self.assertEqual(window.process.wait(30), 0)

    def test_a_read_only_file_is_kept_and_another_place_offered(self):
        path = self.write("<b>.txt", SMALL)
        path.chmod(0o444)
        window = self.start_with_peg(path)
        window.keys("ctrl+s")
        self.assertIn("Nothing was written to “<b>.txt”. The file is read-only. Your board is "
                      "still open here.",
                      window.dismiss_message("Cannot Save the Board", "Save As…"))
        window.answer_file_dialog("Save the Board", self.folder / "b.txt", "Save")
        holds(self.folder / "b.txt", SMALL_WITH_PEG)
        self.assertEqual(path.read_text(), SMALL)

    def test_resizing_random_pegs_and_pasting_are_undone(self):
        path = self.write("a.txt", SMALL_WITH_PEG)
        window = self.start(path)
        window.read("Board: a.txt, .*")
        window.keys("ctrl+c")
        window.press("Edit Pegs")
        set_number(window, "Density, %", 100)
        window.press("Random")
        set_number(window, "Columns", 1)
        window.read("2 pegs were cut off. Undo brings them back.")
        window.keys("ctrl+z", "ctrl+s")
        holds(path, "3 3\n0 0 0\n1 1 1\n0 0 0\n")
        window.press("Paste")
        window.read(r"Board: a.txt \(edited\), .*")
        window.press("Save")
        holds(path, SMALL_WITH_PEG)
        window.read("Board: a.txt, .*")
        window.press("Undo")
        window.read(r"Board: a.txt \(edited\), .*")
        self.discard(window)

    def test_the_keys_are_listed(self):
        window = self.start()
        window.keys("ctrl+question")
        window.focus(window.window_id("Keyboard Shortcuts"))
        xdotool("type", "peg")
        wait_for(lambda: any(node.name == "Place or Clear a Peg" and node.box[2] > 0
                             for node in walk(window.root)), "the search to find it")
        wait_for(lambda: len(window.root.children) == 1 or xdotool("key", "Escape", "sleep", 0.3),
                 "the keys to close")

    def test_pasted_text_that_is_no_board_changes_nothing(self):
        window = self.start()
        window.press("To the End")
        window.press("Trace")
        window.press("Copy")
        window.keys("ctrl+v")
        self.assertIn("The clipboard, line 3",
                      "".join(window.dismiss_message("Cannot Paste the Board")))
        window.read("Board: Classic, 5 rows, 6 columns")
