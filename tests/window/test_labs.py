"""Lab files, the lessons, and what is remembered between launches."""
import json
import os
import subprocess
from pathlib import Path

from driver import Window, WindowTest, cli, wait_for, xdotool

KEPT = Path(__file__).resolve().parent.parent / "labs"
LESSONS = KEPT.parent.parent / "data" / "labs"


def report(*arguments):
    return json.loads(cli(*arguments, "--format", "json"))


class Labs(WindowTest):
    def save(self, window, name):
        window.keys("ctrl+s")
        window.answer_file_dialog("Save the Lab", self.folder / name, "Save")
        path = (self.folder / name).with_suffix(".chancelab")
        wait_for(path.exists, "the file")
        return path

    def open(self, path, title, **options):
        return self.start(path, page=title, **options)

    def assert_counts(self, window, counts):
        window.press("Table")
        for count in counts:
            window.read(f"{count:,}")

    def test_a_saved_lab_reopens_to_the_same_counts(self):
        window = self.start()
        window.show("Dice")
        window.type("Notation", "d4+d2")
        window.type("Rolls", "1,234,567", then="Return")
        window.read("Rolls: 1,234,567")
        window.press("Step")
        window.read("Rolls: 1,234,568")
        counts = [outcome["count"] for outcome in report(
            "dice", "d4+d2", "-n", 1234568, "--seed", window.value("Seed"))["outcomes"]]
        self.assert_counts(window, counts)
        path = self.save(window, "mine")

        self.assertEqual([outcome["count"] for outcome in report("run", path)["outcomes"]], counts)
        window.close()
        again = self.open(path, "Dice")
        again.read("Rolls: 1,234,568")
        self.assert_counts(again, counts)

    def test_each_kind_of_kept_lab_opens(self):
        counts = json.loads((KEPT / "counts.json").read_text())
        window = self.start()
        for name, title in ("galton-board", "Galton"), ("draws", "Draws"), ("pin", "Puzzles"):
            window.keys("ctrl+o")
            window.answer_file_dialog("Open a Board or a Lab", KEPT / f"{name}.chancelab", "Open")
            window.page = window.find_page(title)
            self.assert_counts(window, counts[name])
        window.close()
        self.open(KEPT / "board.chancelab", "Board").read("The ball landed in column 4.")
        self.open(KEPT / "quiz.chancelab", "Quiz").read(".*12 ÷ 12.*")

    def test_instructions_real_throws_and_a_mystery_come_back(self):
        window = self.open(KEPT / "real.chancelab", "Coins")
        window.read("Flip it.\nThen judge it.")
        window.read("Flips: 100")
        self.assertNotIn("3/5", " ".join(window.names()))
        window.press("Edit the Instructions")
        window.focus_dialog("Instructions")
        window.keys("End")
        xdotool("type", " <b>&")
        window.keys("Escape")
        window.read(r"A bent coin\? <b>&")

        window.focus(window.id)
        window.keys("ctrl+q")
        window.dismiss_message("Save the Lab?", "Cancel")
        saved = self.save(window, "again.chancelab").read_text()
        self.assertEqual(saved, (KEPT / "real.chancelab").read_text().replace("?", "? <b>&"))

    def test_enter_leads_from_the_title_to_the_instructions(self):
        window = self.open(KEPT / "real.chancelab", "Coins")
        window.press("Edit the Instructions")
        window.focus_dialog("Instructions")
        window.keys("Return", "ctrl+a")
        xdotool("type", "Spin it.\rCount.")
        window.keys("Escape")
        window.read("Spin it.\nCount.")
        window.read(r"A bent coin\?")
        window.focus(window.id)
        self.save(window, "spun.chancelab")

    def test_a_lab_asks_before_it_replaces_real_throws(self):
        window = self.start()
        window.show("Coins")
        window.press("Real Throws")
        window.read("Real throws: 0")
        xdotool("type", "4\r")
        window.read("Real throws: 4")
        for answer, throws in ("Cancel", "4"), ("Discard", "26,306"):
            window.keys("ctrl+o")
            window.answer_file_dialog("Open a Board or a Lab", LESSONS / "weldon.chancelab", "Open")
            window.dismiss_message("Replace Unsaved Work?", answer)
            window.read(f"Real throws: {throws}")
        window.read("Chance alone gives a gap this large about 1 time in 9,700.")

    def open_into(self, window, page, text, meanwhile=Window.names):
        """Through a pipe, so that the lab arrives once the window has the focus again."""
        path = self.folder / "next.chancelab"
        os.mkfifo(path)
        window.keys("ctrl+o")
        window.answer_file_dialog("Open a Board or a Lab", path, "Open")
        meanwhile(window)
        path.write_text(f"[Chance Lab]\nversion=1\npage={page}\n{text}")
        path.unlink()

    def test_a_lab_takes_the_place_of_a_setting_that_was_only_typed(self):
        window = self.open(LESSONS / "weldon.chancelab", "Coins")
        window.read("Real throws: 26,306")
        window.type("Coins per flip", "200", then="End")
        self.open_into(window, "coins", "wait=true\n[Group 1]\ncounts=0:3;1:4;\n")
        window.read("4 heads in 7")
        self.assertEqual(window.value("Coins per flip"), "1")
        self.assertNotIn("Discard the Real Throws?", window.names(window.root))

    def test_a_lab_s_board_does_not_take_the_file_of_one_that_was_being_saved(self):
        window = self.start()
        saved = self.folder / "classic.txt"
        self.open_into(window, "board", "[Board]\nname=Set\nrows=000;010;000;\n",
                       lambda _: window.keys("ctrl+shift+s") or window.window_id("Save the Board"))
        window.read("Board: Set, 3 rows, 3 columns")
        window.answer_file_dialog("Save the Board", saved, "Save")
        wait_for(saved.exists, "the file")
        self.assertTrue(saved.read_text().startswith("5 6\n"))
        window.press("To the End")
        window.read("The ball .*")
        window.read("Board: Set, 3 rows, 3 columns")

    def test_the_endings_follow_a_lab_s_number_of_rounds(self):
        window = self.start()
        for rounds in 2, 3:
            self.open_into(window, "board", f"[Board]\nrows={'0;' * 6}\n"
                           f"[Settings]\nrounds={rounds}\nall-columns=true\n")
            window.read(f"From column 0\n.* after {rounds} rounds.*")

    def test_a_lab_s_board_stays_where_the_board_page_s_was_followed(self):
        window = self.start()
        window.show("Galton")
        window.choose_named("Board: Triangle", "Your Own, from the Board Page")
        window.read("Board: Classic")
        self.open_into(window, "galton",
                       "trials=1e6\nseed=1\n[Board]\nname=Set\nrows=000;010;000;\n")
        window.read("Balls: 1,000,000")
        window.show("Coins")
        window.show("Galton")
        self.assertLessEqual({"Board: Set", "Balls: 1,000,000"}, set(window.names()))

    def test_a_long_setting_is_neither_cut_when_typed_nor_when_opened(self):
        window = self.start()
        window.show("Dice")
        window.type("Notation", "d{" + ",".join(map(str, range(1000, 1050))) + "}")
        window.read("1 die with 50 faces from 1,000 to 1,049")
        faces = ",".join(["1"] * 999 + ["1001"])
        self.open_into(window, "dice", f"wait=true\n[Settings]\nnotation=d{{{faces}}}\n")
        window.read("1 die with 1,000 faces from 1 to 1,001")

    def test_a_lesson_that_asks_for_a_chance_takes_it_at_once(self):
        window = self.start(LESSONS / "birthday.chancelab", page="Puzzles")
        window.read("Shared Birthdays")
        xdotool("type", "10%")
        wait_for(lambda: window.value("Your guess") == "10%", "the guess")

    def test_a_newer_lab_is_refused(self):
        window = self.start(self.write("new.chancelab", "[Chance Lab]\nversion=2\npage=dice\n"))
        self.assertIn("newer Chance Lab", " ".join(window.dismiss_message("Cannot Open the Lab")))

    def write_no_text_files(self, suffix):
        cli("dice", "--figure", self.folder / "picture.png")
        picture, folder, endless = (self.folder / f"{name}.{suffix}"
                                    for name in ("picture", "folder", "endless"))
        (self.folder / "picture.png").rename(picture)
        folder.mkdir()
        endless.symlink_to("/dev/zero")
        return picture, folder, endless

    def test_what_is_no_text_file_is_refused_as_a_lab_or_a_board(self):
        for suffix, heading in ("chancelab", "Lab"), ("txt", "Board"):
            for path in self.write_no_text_files(suffix):
                window = self.start(path)
                self.assertIn(path.name,
                              " ".join(window.dismiss_message(f"Cannot Open the {heading}")))
                window.read("Board: Classic, .*")
                window.close()

    def test_what_is_no_text_file_is_refused_as_real_throws(self):
        window = self.open(LESSONS / "weldon.chancelab", "Coins")
        window.read("Real throws: 26,306")
        for path in self.write_no_text_files("csv"):
            source = self.enterContext(subprocess.Popen(
                [Path(window.program).parent / "tests/window/drag-source", path]))
            self.addCleanup(source.kill)
            window.drag_from("Drag")
            self.assertIn(path.name, " ".join(window.dismiss_message("Cannot Read the Results")))
            source.kill()
            source.wait()
            window.read("Real throws: 26,306")

    def test_the_version_needs_no_display(self):
        said = subprocess.check_output([os.environ["CHANCELAB"], "--version"], text=True,
                                       env={**os.environ, "DISPLAY": ""})
        self.assertRegex(said, r"^chancelab \d+\.\d+")
        self.assertEqual(said, cli("--version").replace("chancelab-cli", "chancelab"))

    def test_with_no_display_it_says_so(self):
        result = subprocess.run([os.environ["CHANCELAB"]], env={**os.environ, "DISPLAY": ""},
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, 1)
        self.assertIn("display", result.stderr)

    def test_in_a_german_locale_only_the_window_has_commas(self):
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", self.folder / "de_DE.UTF-8"],
                       check=True)
        german = {"LOCPATH": str(self.folder), "LC_NUMERIC": "de_DE.UTF-8"}
        window = self.open(KEPT / "needles.chancelab", "Needles", **german)
        window.read("Tries: 5.000.000")
        window.read(r"π is about 3,14\d+")
        self.assertEqual(window.value("Needle length"), "1,125")
        self.assertEqual(self.save(window, "needles.chancelab").read_text(),
                         (KEPT / "needles.chancelab").read_text())

        window.show("Coins")
        window.type("Chance of heads", "0,3")
        window.read("The exact chance of heads is 3/10 = 30%.")
        window.type("Flips", "12.000", then="Return")
        window.read(r"\d\d,\d\d% heads")
        self.assertIn("trials=12000\n", self.save(window, "coins.chancelab").read_text())


class Memory(WindowTest):
    def launch(self, page, size=None):
        return self.start(page=page, size=size, GSETTINGS_BACKEND="keyfile",
                          XDG_CONFIG_HOME=str(self.folder))

    def test_size_page_settings_and_the_switch_are_remembered(self):
        window = self.launch("Board", (1100, 640))
        window.show("Coins")
        window.type("Coins per flip", "7")
        window.show("Dice")
        window.type("Notation", "3d8")
        window.keys("ctrl+h")
        window.read("The theory is hidden.")
        size = window.frame.box
        window.close()

        window = self.launch("Dice")
        window.read("The theory is hidden.")
        self.assertEqual((window.value("Notation"), window.frame.box), ("3d8", size))
        window.show("Coins")
        self.assertEqual(window.value("Coins per flip"), "7")

    def test_stale_or_damaged_settings_are_passed_over(self):
        store = self.folder / "glib-2.0/settings/keyfile"
        store.parent.mkdir(parents=True)
        store.write_text("[org/chancelab/ChanceLab]\nwindow-size=(-5, 2000000000)\npage='gone'\n"
                         "colours='pink'\nhide-theory=7\n"
                         "pages={'dice': <'[Chance Lab]\\nversion=9'>, 'coins': <5>}\n")
        window = self.launch("Board")
        window.show("Dice")
        self.assertEqual(window.value("Notation"), "d6")
        window.show("Coins")
        window.read("The exact chance of heads is 1/2 = 50%.")
