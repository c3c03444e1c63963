"""--figure, with no display."""
import resource
import signal
import struct
import subprocess
from xml.etree import ElementTree

from support import BOARDS, PROGRAM, CommandTest, experiments, run

SVG = "{http://www.w3.org/2000/svg}"


def text_of(pdf):
    return " ".join(subprocess.run(["pdftotext", pdf, "-"], check=True, encoding="utf-8",
                                   capture_output=True).stdout.split())


class FigureTest(CommandTest):
    def draw(self, name, *arguments):
        path = self.folder() / name
        self.output(*arguments, "--figure", path, environment={"DISPLAY": ""})
        return path

    def test_every_view_of_every_experiment(self):
        for name in experiments():
            for view in ["counts", "trend", "scene", "why", "samples"]:
                with self.subTest(name=name, view=view):
                    arguments = [name, "-n", 1234, "--seed", 77, "--view", view,
                                 *["--samples", 9] * (view == "samples")]
                    text = text_of(self.draw("a.pdf", *arguments))
                    self.assertIn(f": {view.title()}", text)
                    self.assertIn(": 1,234 · Seed: 77", text)
                    svg = ElementTree.parse(self.draw("a.svg", *arguments))
                    self.assertIn("Seed: 77", svg.findtext(SVG + "desc"))
                    self.assertEqual(svg.findall(f".//{SVG}image"), [])

    def test_the_caption_has_the_settings_and_the_event(self):
        text = text_of(self.draw("a.pdf", "dice", "2d6", "--event", 7, "--seed", 1))
        for part in ["Dice: Counts", "Notation: 2d6", "Rolls: 10", "Exact chance: 1/6"]:
            self.assertIn(part, text)

    def test_png(self):
        start = self.draw("A.PNG", "coins").read_bytes()[:20]
        self.assertEqual(struct.unpack(">8s8xI", start), (b"\x89PNG\r\n\x1a\n", 1680))

    def test_a_scene_at_rest_has_no_prompt_and_no_seed(self):
        text = text_of(self.draw("a.pdf", "needles", "-n", 0, "--view", "scene"))
        self.assertIn("spacing 2", text)
        self.assertNotRegex(text, "Press|Seed")

    def test_crowds_are_not_pixels(self):
        for arguments in [["coins", "--coins", 500], ["galton", "--rows", 200],
                          ["galton", "-n", 50]]:
            svg = self.draw("a.svg", *arguments, "--view", "scene").read_text()
            self.assertNotIn("<image", svg, arguments)

    def test_the_results_are_printed_as_ever(self):
        arguments = ["dice", "-n", 50, "--seed", 3, "--each", "--format", "csv"]
        self.assertEqual(self.output(*arguments, "--figure", self.folder() / "a.svg", "--view",
                                     "trend"), self.output(*arguments))

    def test_the_trend_is_the_same_however_the_run_is_done(self):
        pictures = {self.draw("a.png", "coins", "-n", 54321, "--seed", 3, "--view", "trend",
                              *way).read_bytes()
                    for way in [["--each"], ["--threads", 1], ["--threads", 3]]}
        self.assertEqual(len(pictures), 1)

    def test_a_file_name_stays_text(self):
        board = self.folder() / "<b>&é.txt"
        board.write_bytes((BOARDS / "classic.txt").read_bytes())
        for command in [["galton", board], ["board", board, "--column", 2]]:
            self.assertIn("<b>&é.txt", text_of(self.draw("a.pdf", *command)))
            svg = ElementTree.parse(self.draw("a.svg", *command))
            self.assertIn("<b>&é.txt", "".join(svg.getroot().itertext()))

    def test_boards(self):
        classic = BOARDS / "classic.txt"
        text = text_of(self.draw("a.pdf", "board", classic, "--column", 2, "--solid-pegs"))
        for part in ["classic.txt", "landed in column 4", "Start column: 2 · Solid pegs"]:
            self.assertIn(part, text)
        self.assertNotIn(str(BOARDS), text)
        self.assertIn("4 of 6 balls landed",
                      text_of(self.draw("a.pdf", "board", classic, "--all-columns")))
        self.assert_fails(2, ".svg, .pdf or .png", "board", "missing.txt", "--figure", "a.gif")

    def test_only_a_huge_board_is_pixels(self):
        board = self.folder() / "board.txt"
        for pairs, is_pixels in [(5, False), (75, False), (400, True)]:
            board.write_text(("01" * pairs + "\n" + "00" * pairs + "\n") * pairs)
            svg = self.draw("a.svg", "board", board, "--all-columns").read_text()
            self.assertEqual("<image" in svg, is_pixels, pairs)
            self.assertNotIn("<mask", svg)

    def test_refusals_come_before_any_work(self):
        folder = self.folder()
        good = ["--figure", folder / "a.svg"]
        for cause, arguments in [
            (".svg, .pdf or .png", ["--figure", folder / "a.jpg"]),
            ("needs --figure", ["--view", "trend"]),
            ("“pie” is not", [*good, "--view", "pie"]),
            ("needs --samples", [*good, "--view", "samples"]),
            ("does not go with --samples", [*good, "--view", "why", "--samples", 1]),
            ("no such picture", [*good, "--view", "why", "100d100"]),
        ]:
            self.assert_fails(2, cause, "dice", "-n", "1e12", *arguments)
        self.assertEqual(list(folder.iterdir()), [])

    def test_a_failed_write_is_told(self):
        result = run("coins", "--figure", self.folder() / "missing" / "a.png")
        self.assertEqual(result.returncode, 1)
        self.assertIn("Cannot write", result.stderr)

    def test_a_failed_write_leaves_the_old_file(self):
        def allow_small_files():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

        old = self.folder() / "a.svg"
        old.write_text("old")
        result = subprocess.run([PROGRAM, "coins", "--figure", old], capture_output=True,
                                preexec_fn=allow_small_files)
        self.assertEqual(result.returncode, 1)
        self.assertEqual([path.read_text() for path in old.parent.iterdir()], ["old"])
