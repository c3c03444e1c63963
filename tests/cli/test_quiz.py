import re
import signal
import subprocess

from support import PATIENCE, CommandTest, run

CLASSIC_SEED = 16309  # begins with 2 + 3 and 7 + 6, which also pins what a seed means
MIXED = ("--min", -20, "--max", 99, "--operators", "add,subtract,multiply,divide")
SUM = r"-?\d+ [-+×÷] \(?-?\d+\)?"


def solve(question):
    left, sign, right = question.split()
    a, b = int(left), int(right.strip("()"))
    return {"+": a + b, "-": a - b, "×": a * b, "÷": b and a // b}[sign]


def pages(path):
    text = subprocess.check_output(["pdftotext", "-layout", path, "-"], encoding="utf-8")
    # pdftotext drops the spaces between lone characters.
    text = re.sub(r"(?<=\d) ?([−+×÷]) ?(?=[\d(])", r" \1 ", text)
    return re.sub(r"(?<=\d),", "", re.sub(" *= *", " = ", text)).replace("−", "-").split("\f")[:-1]


def numbered(text, pattern):
    found = re.findall(rf"\((\d+)\) +({pattern})", text)
    return [item for _, item in sorted(found, key=lambda pair: int(pair[0]))]


class Quiz(CommandTest):
    def questions(self, count, seed, *options):
        said = self.output("quiz", "-n", count, "--seed", seed, *options, stdin="0\n" * count)
        return re.findall(rf"What is ({SUM})\?", said)

    def test_the_classic_dialogue(self):
        self.assertEqual(
            self.output("quiz", "-n", 2, "--seed", CLASSIC_SEED, stdin="5\n15\ny\n13\n"),
            "Question 1 - What is 2 + 3?  Your answer? 5\n"
            "That is correct!\n"
            "Question 2 - What is 7 + 6?  Your answer? 15\n"
            "Sorry!  The correct answer is 7 + 6 = 13\n"
            "\n"
            "You got 1 out of 2.\n"
            "Try the 1 missed question again? (y/n) y\n"
            "Question 1 - What is 7 + 6?  Your answer? 13\n"
            "That is correct!\n"
            "\n"
            "You got 1 out of 1.\n")

    def test_right_answers_are_right_however_the_file_was_saved(self):
        answers = [str(solve(question)) for question in self.questions(200, 3, *MIXED)]
        for typed in "\n".join(answers), "\ufeff" + "\r\n\r\n".join(answers) + "\r\n":
            said = self.output("quiz", "-n", 200, "--seed", 3, *MIXED, stdin=typed)
            self.assertTrue(said.endswith("You got 200 out of 200.\n"))

    def test_what_is_no_number_costs_nothing_and_the_end_of_input_gives_the_score(self):
        said = self.output("quiz", "--seed", CLASSIC_SEED,
                           stdin="five\n\n5\x00\n" + "5" * 9999 + "\n +5.0 \n")
        self.assertEqual(said.count("Question 1 - "), 5)
        self.assertTrue(said.endswith("You got 1 out of 1 so far.\n"))

    def test_ctrl_c_gives_the_score(self):
        process = self.start("quiz", "--seed", 1, stdin=subprocess.PIPE)
        self.assertTrue(process.stdout.read(100).startswith(b"Question 1"))
        process.send_signal(signal.SIGINT)
        self.assertIn(b"0 out of 0 so far", process.communicate(timeout=PATIENCE)[0])
        self.assertEqual(process.returncode, 130)

    def test_a_fresh_seed_is_printed_and_repeats_the_quiz(self):
        fresh = run("quiz", stdin="0\n" * 10)
        seed = re.fullmatch(r"Seed = (\d+)\n", fresh.stderr)[1]
        self.assertEqual(re.findall(rf"What is ({SUM})\?", fresh.stdout), self.questions(10, seed))

    def test_times_tables_are_multiplied_unless_told_otherwise(self):
        for question in self.questions(30, 1, "--tables", "11, 13-14"):
            self.assertRegex(question, r"^(\d × 1[134]|1[134] × \d)$")
        self.assertEqual(set(self.questions(9, 1, "--tables", 7, "--operators", "divide")),
                         {f"{7 * n} ÷ 7" for n in range(1, 10)})

    def test_impossible_settings(self):
        self.assert_fails(2, "10, is above the largest, 9", "quiz", "--min", 10)
        self.assert_fails(2, "divided by 0", "quiz", "--min=0", "--max=0", "--operators=divide")
        self.assert_fails(2, "1 to 10,000", "quiz", "-n", 0)
        self.assert_fails(2, "1,000,000", "quiz", "--max", 1000001)
        self.assert_fails(2, "“power”", "quiz", "--operators", "add,power")
        self.assert_fails(2, "at least one", "quiz", "--operators", "")
        self.assert_fails(2, "--tables", "quiz", "--tables", "0")
        self.assert_fails(2, "needs --worksheet", "quiz", "--versions", 2)

    def worksheet(self, *options, **run_options):
        path = self.folder() / "sheet.pdf"
        self.assertEqual(self.output("quiz", "--worksheet", path, *options, **run_options), "")
        return path

    def test_a_worksheet_has_the_same_questions_and_a_separate_key(self):
        text = pages(self.worksheet("-n", 130, "--seed", 8, *MIXED))
        sheet = [page for page in text if "Answer key" not in page]
        questions = self.questions(130, 8, *MIXED)
        for page in sheet:
            self.assertRegex(page, r"(?s)Seed 8\b.*Name")
            self.assertNotRegex(page, r"= -?\d")
        self.assertEqual(numbered("".join(sheet), SUM), questions)
        key = numbered("".join(text[len(sheet):]), rf"{SUM} = +-?\d+")
        self.assertEqual([line.split() for line in key],
                         [f"{question} = {solve(question)}".split() for question in questions])

    def test_versions_differ_and_each_bears_its_seed(self):
        *sheets, key = pages(self.worksheet("-n", 1, "--max", 2, "--versions", 4,
                                            "--seed", 2 ** 32 - 1))
        self.assertEqual(sorted(numbered("".join(sheets), SUM)),
                         ["1 + 1", "1 + 2", "2 + 1", "2 + 2"])
        for version, sheet in enumerate(sheets, 1):
            mark = re.search(rf"Version {version} · Seed (\d+)", sheet)
            self.assertIn(mark[0], key)
            self.assertEqual(numbered(sheet, SUM), self.questions(1, mark[1], "--max", 2))

    def test_a_refused_worksheet_leaves_the_file_alone(self):
        path = self.folder() / "old.pdf"
        path.write_text("kept")
        make = ("quiz", "--seed", 1, "--worksheet")
        self.assert_fails(2, "only 4 different", *make, path, "-n", 1, "--max", 2, "--versions", 5)
        self.assert_fails(2, "20,000", *make, path, "-n", 10000, "--versions", 3)
        self.assert_fails(2, ".pdf", *make, path.with_suffix(".txt"))
        self.assert_fails(1, "Cannot write", *make, path.parent / "no" / "folder.pdf")
        self.assertEqual([file.read_text() for file in path.parent.iterdir()], ["kept"])

    def test_the_paper_follows_the_locale(self):
        folder = self.folder()
        for locale, paper in ("en_US", "(letter)"), ("en_GB", "(A4)"):
            subprocess.run(["localedef", "-i", locale, "-f", "UTF-8", folder / f"{locale}.UTF-8"],
                           check=True)
            path = self.worksheet("--seed", 1, environment={"LOCPATH": str(folder),
                                                            "LC_ALL": f"{locale}.UTF-8"})
            self.assertIn(paper, subprocess.check_output(["pdfinfo", path], text=True))
