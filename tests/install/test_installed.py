"""What build-aux/check-install has put in CHANCELAB_PREFIX, and its .deb. The sources are gone."""

import gettext
import json
import os
import re
import subprocess
from pathlib import Path

from gi.repository import GLib

from driver import WindowTest, cli

ID = "org.chancelab.ChanceLab"
PROJECT = Path(__file__).resolve().parents[2]
PREFIX = Path(os.environ["CHANCELAB_PREFIX"])
SHARE = PREFIX / "share"
DESKTOP_FILE = SHARE / f"applications/{ID}.desktop"
METAINFO = SHARE / f"metainfo/{ID}.metainfo.xml"
LANGUAGES = re.sub("#.*", "", (PROJECT / "po/LINGUAS").read_text()).split()
SUMMARY = "A probability lab for teachers and their pupils"
CACHES = {"gschemas.compiled", "icon-theme.cache", "mimeinfo.cache"}


def files(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


def desktop_entry(path=DESKTOP_FILE):
    entry = GLib.KeyFile()
    entry.load_from_file(str(path), GLib.KeyFileFlags.KEEP_TRANSLATIONS)
    return lambda key: entry.get_string("Desktop Entry", key)


class InstalledTest(WindowTest):
    def output(self, *command, **environment):
        """Of a command that must succeed in silence, on a desktop that knows the prefix."""
        result = subprocess.run(
            command, text=True, capture_output=True, cwd=self.folder,
            env={**os.environ, "XDG_DATA_DIRS": f"{SHARE}:/usr/share", **environment})
        self.assertEqual((result.returncode, result.stderr), (0, ""), result.stdout)
        return result.stdout


class Programs(InstalledTest):
    def test_the_window_and_the_command_line_agree_on_a_sample_board(self):
        board = SHARE / "chancelab/boards/classic.txt"
        self.assertEqual(cli("board", board, "--column", 2),
                         (PROJECT / "tests/boards/classic-column-2.trace").read_text())
        window = self.start(board)
        window.read("Board: classic.txt, .*")

        report = json.loads(cli("needles", "--seed", 7, "-n", "1e6", "--format", "json"))
        window.show("Needles")
        window.type("Seed", "7")
        window.type("Tries", "1e6", then="Return")
        window.read(f"Hits: {report['outcomes'][1]['count']:,}")

    def test_the_window_opens_a_lab_and_keeps_its_settings(self):
        lab = SHARE / "chancelab/labs/galton.chancelab"
        window = self.start(lab, page="Galton", GSETTINGS_BACKEND="keyfile",
                            XDG_CONFIG_HOME=str(self.folder))
        window.read("From Pegs to Pascal")
        window.close()
        self.assertEqual(self.output("gsettings", "get", ID, "page", GSETTINGS_BACKEND="keyfile",
                                     XDG_CONFIG_HOME=str(self.folder)), "'galton'\n")

    def test_every_sample_is_there_and_every_lab_runs(self):
        for folder in "boards", "labs":
            self.assertEqual(files(SHARE / "chancelab" / folder), files(PROJECT / "data" / folder))
        for lab in (SHARE / "chancelab/labs").iterdir():
            self.assertGreater(json.loads(cli("run", lab, "--format", "json"))["trials"], 0, lab)

    def test_every_language_reaches_the_programs_and_the_desktop(self):
        self.assertEqual(files(SHARE / "locale"),
                         {f"{language}/LC_MESSAGES/chancelab.mo" for language in LANGUAGES})
        for language in LANGUAGES:
            translate = gettext.translation("chancelab", SHARE / "locale", [language]).gettext
            for program, text in ("chancelab-cli", "Commands:"), ("chancelab", "[FILE]"):
                self.assertIn(translate(text),
                              self.output(PREFIX / "bin" / program, "--help", LANGUAGE=language))
            self.assertEqual(desktop_entry()(f"Comment[{language}]"), translate(SUMMARY))
            self.assertIn(f'<summary xml:lang="{language}">', METAINFO.read_text())


class Desktop(InstalledTest):
    def test_the_data_files_are_valid(self):
        self.assertEqual(self.output("desktop-file-validate", DESKTOP_FILE), "")
        # There is no home page to name, and only versions that ask for one take an --override.
        report = subprocess.run(["appstreamcli", "validate", "--no-net", "--format", "yaml",
                                 METAINFO], text=True, capture_output=True).stdout
        faults = re.findall(r"tag: (\S+)\s+severity: (?:error|warning)", report)
        self.assertTrue("Passed: yes" in report or faults == ["url-homepage-missing"], report)
        self.output("update-mime-database", SHARE / "mime")

    def test_a_lab_file_belongs_to_the_installed_program(self):
        kind = "application/x-chancelab"
        self.assertIn(f"content-type: {kind}\n",
                      self.output("gio", "info", SHARE / "chancelab/labs/galton.chancelab"))
        self.assertIn(f"{ID}.desktop", self.output("gio", "mime", kind).splitlines()[0])
        self.assertEqual(GLib.shell_parse_argv(desktop_entry()("Exec")).argvp,
                         [str(PREFIX / "bin/chancelab"), "%F"])

    def test_the_icons_are_those_that_the_entry_names(self):
        icon = desktop_entry()("Icon")
        self.assertEqual(files(SHARE / "icons/hicolor") - CACHES,
                         {f"scalable/apps/{icon}.svg", f"symbolic/apps/{icon}-symbolic.svg"})


class Terminal(InstalledTest):
    def test_the_man_pages_have_every_command_and_option(self):
        commands = re.findall(r"^  (\S+)", cli("--help"), re.M)
        for program, *command in [["chancelab"]] + [["chancelab-cli", name] for name in commands]:
            page = self.output("man", "--warnings", program, MANPATH=str(SHARE / "man"),
                               MANWIDTH="400")
            self.assertIn(" ".join([program, *command, "[OPTION...]"]), page)
            usage = self.output(PREFIX / "bin" / program, *command, "--help")
            for line in re.findall(r"^  (-.*)", usage, re.M):
                self.assertIn(" ".join(line.split()), " ".join(page.split()))

    def test_bash_finds_the_completions(self):
        for program in "chancelab", "chancelab-cli":
            self.assertIn("-F _chancelab", self.output(
                "bash", "-c", "source /usr/share/bash-completion/bash_completion; "
                f"_completion_loader {program}; complete -p {program}"))


class Package(InstalledTest):
    def test_it_holds_what_meson_installs_and_none_of_the_system_s_caches(self):
        self.output("dpkg-deb", "--extract", os.environ["CHANCELAB_DEB"], self.folder)
        usr = self.folder / "usr"
        installed = {name + ".gz" * name.endswith(".1") for name in files(PREFIX)
                     if Path(name).name not in CACHES
                     and not re.match("share/mime/(?!packages/)", name)}
        self.assertEqual(files(usr), installed | {"share/doc/chancelab/changelog.gz",
                                                  "share/doc/chancelab/copyright"})
        self.assertEqual(desktop_entry(usr / DESKTOP_FILE.relative_to(PREFIX))("Exec"),
                         '"/usr/bin/chancelab" %F')
        roll = "dice", "3d6", "--seed", "42", "-n", "1e6"
        self.assertEqual(self.output(usr / "bin/chancelab-cli", *roll), cli(*roll))

    def test_it_asks_for_the_libraries_but_not_for_r(self):
        depends = self.output("dpkg-deb", "--field", os.environ["CHANCELAB_DEB"], "Depends")
        names = {part.split()[0] for part in depends.split(",")}
        self.assertLessEqual({"libadwaita-1-0", "libgmp10", "libgtk-4-1", "libjansson4"}, names)
        self.assertNotIn("r-mathlib", names)
