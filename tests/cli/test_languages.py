"""Under a real German locale, text for people is German and files are as they are in English."""
import re
import subprocess
import tempfile

from support import BOARDS, CommandTest, counts, experiments

KEPT = BOARDS.parent / "labs"
LESSONS = BOARDS.parent.parent / "data" / "labs"


class German(CommandTest):
    @classmethod
    def setUpClass(cls):
        folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", f"{folder}/de_DE.UTF-8"],
                       check=True)
        cls.german = {"LOCPATH": folder, "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"}

    def assert_same(self, *arguments, formats=("json", "csv"), **options):
        for form in formats:
            command = *arguments, "--format", form
            self.assertEqual(self.output(*command, environment=self.german, **options),
                             self.output(*command, **options), command)

    def test_text_is_german_with_its_plurals(self):
        for coins, words in (1, "1 faire Münze\n"), (2, "2 faire Münzen\n"):
            self.assertIn(words, self.output("coins", "--coins", coins, environment=self.german))

    def test_text_has_german_marks_but_options_are_read_as_ever(self):
        text = self.output("needles", "--length", "1.125", "-n", "9,700", environment=self.german)
        self.assertIn("1,125", text)
        self.assertIn(" = 9.700\n", text)

    def test_help_is_german_and_its_default_can_be_typed(self):
        text = self.output("draws", "--help", environment=self.german)
        self.assertIn("--observed=DATEI", text)
        self.assertIn("(Vorgabe: 10,000)", text)

    def test_every_experiment_writes_the_same_files(self):
        for name in experiments():
            self.assert_same(name, "--seed", 1, "-n", 12345)
            self.assert_same(name, "--seed", 1, "-n", 50, "--samples", 3)
            self.assert_same(name, "--seed", 1, "-n", 20, "--each", formats=["csv"])
        self.assert_same("coins", "--seed", 1, "--heads", "0.3", "--event", "heads",
                         formats=["json"])

    def test_the_board_writes_the_same_files(self):
        self.assert_same("board", BOARDS.parent.parent / "data/boards/classic.txt", "--all-columns")
        self.assert_same("galton", "-", "--seed", 1, stdin="000\n010\n000\n")

    def test_labs_give_the_same_files(self):
        for name in "kerrich", "lazzarini", "weldon":
            self.assert_same("run", LESSONS / f"{name}.chancelab")
        for lab in KEPT.glob("*.chancelab"):
            if lab.stem not in ("quiz", "real"):
                self.assert_same("run", lab)
        self.assert_same("run", KEPT / "real.chancelab", "--real", formats=["json"])

    def test_real_throws_give_the_same_files(self):
        self.assert_same("coins", "--observed", "-", stdin="H\nT\nheads\n")
        self.assert_same("dice", "--observed", "-", stdin="value,count\n2,4\n6,1009\n")

    def test_german_outcomes_are_read(self):
        for name, throws in (("coins", "Kopf\nzahl\nK\nheads\n"),
                             ("coins", "Seite;Anzahl\nKopf;3\nZahl;1\nSumme;4\n"),
                             ("needles", "Treffer\nT\ndaneben\nhit\n"),
                             ("monty-hall", "Gewinn\nG\nNiete\nwin\n")):
            report = self.json(name, "--observed", "-", stdin=throws, environment=self.german)
            self.assertEqual(counts(report), [1, 3], throws)

    def test_the_quiz_takes_ja_for_yes(self):
        for answer, asked in ("ja", 2), ("y", 2), ("nein", 1):
            dialogue = self.output("quiz", "-n", 1, "--seed", 1, stdin=f"-999\n{answer}\n-999\nn\n",
                                   environment=self.german)
            self.assertEqual(dialogue.count("Deine Antwort?"), asked, dialogue)


class Words(CommandTest):
    """What LANGUAGE alone changes, with no locale."""

    def say(self, language, *arguments, **options):
        return self.output(*arguments, environment={"LANGUAGE": language}, **options)

    def test_the_programs_own_labels_are_translated_and_others_are_not(self):
        for language, words in (("de", "3 × rot, 2 × Herz, 1 × cat, 1 × Red"),
                                ("es", "3 × rojo, 2 × corazones, 1 × cat, 1 × Red"),
                                ("fr", "3 × rouge, 2 × cœurs, 1 × cat, 1 × Red")):
            self.assertIn(words, self.say(language, "draws", "--bag", "red:3,hearts:2,cat,Red"))
        text = self.say("de", "draws", "-n", 20, "--draw", 2, "--target", "red", "--seed", 1)
        self.assertIn("(rot, blau)", text)
        self.assertNotRegex(text, r"\b(red|blue)\b")

    def test_a_label_is_not_translated_into_another(self):
        bag = "draws", "--bag", "red:3,rot:2,blue:1"
        self.assertIn("3 × red, 2 × rot, 1 × blau", self.say("de", *bag))
        self.assertIn("„rot“ ist 1/3", self.say("de", *bag, "--target", "rot"))

    def test_translated_words_are_read_and_files_hold_the_labels(self):
        for option, german, english in (("--target", "blau", "blue"), ("--event", "blau", "blue"),
                                        ("--bag", "rot:2,x:1:grün", "rot:2,x:1:green")):
            command = "draws", "--seed", 1, "--format", "json", option
            self.assertEqual(self.say("de", *command, german), self.output(*command, english))

    def test_real_throws_take_the_usual_words(self):
        for language, name, throws in (("de", "draws", "rot\nblau\nB\nblue\n"),
                                       ("fr", "draws", "rouge\nbleu\nBleus\nb\n"),
                                       ("es", "coins", "Cruz\ncara\nC\ncaras\n"),
                                       ("es", "coins", "CCXC\n"),
                                       ("es", "coins", "cruces;1\ncaras;3\n"),
                                       ("de", "coins", "WWZK\n"),
                                       ("de", "coins", "Zahl;1\nWappen;3\n"),
                                       ("fr", "coins", "FPFF\n"),
                                       ("fr", "monty-hall", "chèvre\nvoiture\ngagne\nG\n")):
            report = self.json(name, "--observed", "-", stdin=throws,
                               environment={"LANGUAGE": language})
            self.assertEqual(counts(report), [1, 3], throws)

    def test_the_per_cent_sign_is_set_as_in_the_language(self):
        for language, chance in ("de", "50\u00a0%"), ("es", "50%"), ("fr", "50\u00a0%"):
            self.assertIn(f"1/2 = {chance}", self.say(language, "coins"))

    def test_listed_trials_have_the_languages_letters(self):
        def letters(language, *command):
            text = self.say(language, *command, "-n", 20, "--seed", 1)
            return " ".join(re.findall(r"\(([A-Z]+)\)$", text, re.MULTILINE))

        funnel = LESSONS.parent / "boards" / "galton" / "funnel.txt"
        for command in ("coins", "--coins", 3), ("galton",), ("galton", funnel):
            english = letters("", *command)
            self.assertEqual(len(english.split()), 20)
            for language, own in ("de", "KZLR"), ("es", "CSID"), ("fr", "FPGD"):
                self.assertEqual(letters(language, *command),
                                 english.translate(str.maketrans("HTLR", own)))

    def test_months_follow_the_language(self):
        for language, december in ("", "Dec"), ("de", "Dez"), ("es", "dic"), ("fr", "déc."):
            text = self.say(language, "birthday", "--each", "-n", 200, "--seed", 1)
            self.assertIn(f" {december}", text)

    def test_figures_have_the_languages_names_letters_and_signs(self):
        def drawn(view):
            pdf = self.folder() / "figure.pdf"
            self.say("fr", "draws", "--bag", "king:4,queen:4,jack:4,ace:4", "--target", "ace",
                     "--seed", 1, "--view", view, "--figure", pdf)
            return subprocess.check_output(["pdftotext", pdf, "-"], encoding="utf-8")

        self.assertLessEqual(set("RDVA"), set(drawn("why").split()))
        chart = drawn("counts")
        self.assertIn("as:4", chart)
        self.assertNotRegex(chart, r"\bace\b|\d\d%")
