import re
import subprocess
from pathlib import Path

from accessible import FOCUSED

from driver import WindowTest, cli, wait_for, walk, xdotool


def asked_by_cli(count, *options):
    said = cli("quiz", "-n", count, *options, stdin="0\n" * count)
    return [(int(a), int(b)) for a, b in re.findall(r"What is (\d+) . (\d+)\?", said)]


def answer(window, question, typed):
    window.read(re.escape(f"What is {question}?"))
    xdotool("type", "--delay", 2, "--", typed)
    window.keys("Return")


def wait_for_focus(window, name):
    wait_for(lambda: any(node.name == name and node.has_state(FOCUSED)
                         for node in walk(window.page)), f"the focus on “{name}”")


class QuizPage(WindowTest):
    def open(self):
        window = self.start()
        window.show("Quiz")
        return window

    def test_a_quiz_by_keyboard_with_a_wrong_answer_and_a_second_try(self):
        window = self.open()
        window.type("Seed", "77")
        window.type("Questions", "3", then="Return")
        (a, b), (c, d), (e, f) = asked_by_cli(3, "--seed", 77)

        answer(window, f"{a} + {b}", f" +{a + b}.0")
        window.read(rf"That is correct! {a} \+ {b} = {a + b}")
        answer(window, f"{c} + {d}", "oops")
        window.read("Please type a whole number.*")
        window.read("Score: 1 out of 1")
        answer(window, f"{c} + {d}", 99)
        window.read(rf"Sorry! The correct answer is {c} \+ {d} = {c + d}")
        window.read("Question 3 of 3")
        answer(window, f"{e} + {f}", e + f)

        window.read("You got 2 out of 3.")
        window.read(rf"✔ +\(1\)\t{a} \+ {b} = {a + b}")
        window.read(rf"✘ +\(2\)\t{c} \+ {d} = {c + d}\tYou said 99")
        wait_for_focus(window, "Try the Missed Ones")
        window.keys("Return")
        window.read("Missed question 1 of 1")
        answer(window, f"{c} + {d}", c + d)
        window.read("You got 1 out of 1.")
        window.read("The first time you got 2 out of 3.")

    def test_the_first_question_takes_keys_at_once(self):
        window = self.open()
        a, b = window.read(r"What is (\d) \+ (\d)\?").groups()
        answer(window, f"{a} + {b}", int(a) + int(b))
        window.read("Score: 1 out of 1")

    def test_typing_reaches_the_answer_after_a_seed_or_a_button(self):
        window = self.open()
        (a, b), (c, d) = asked_by_cli(2, "--seed", 42)
        window.type("Seed", "42", then="Return")
        answer(window, f"{a} + {b}", a + b)
        window.read("Score: 1 out of 1")
        window.keys("shift+Tab")
        answer(window, f"{c} + {d}", c + d)
        window.read("Score: 2 out of 2")
        self.assertEqual(window.value("Seed"), "42")

    def test_one_enter_too_many_does_not_skip_the_review(self):
        window = self.open()
        window.type("Questions", "1", then="Return")
        window.read("Question 1 of 1")
        window.keys("0", "Return", "Return")
        wait_for_focus(window, "Try the Missed Ones")
        window.read("Question 1 of 1")

    def test_the_keypad_gives_negative_answers(self):
        window = self.open()
        window.type("Smallest", "-6")
        window.type("Largest", "-6")
        window.read(r"What is −6 \+ \(−6\)\?")
        for key in "1", "3", "Erase", "−", "2", "Enter":
            window.press(key)
        window.read("Score: 1 out of 1")

    def test_impossible_settings_leave_the_quiz_as_it_was(self):
        window = self.open()
        window.keys("0", "Return")
        window.press("Addition")
        window.read("Choose at least one operation.")
        window.press("Addition")
        window.type("Smallest", "10")
        window.read("The smallest number, 10, is above the largest, 9.")
        window.read("Question 2 of 10")

    def test_the_worksheet_has_the_questions_on_screen(self):
        window = self.open()
        window.type("Seed", "5")
        window.press("7 Times Table")
        questions = asked_by_cli(10, "--seed", 5, "--tables", 7)
        window.read(r"What is {} × {}\?".format(*questions[0]))
        window.type("Versions", "2")
        window.press("Save Worksheet…")
        window.answer_file_dialog("Save the Worksheet", self.folder / "a.pdf", "Save")
        wait_for(lambda: b"%%EOF" in b"".join(map(Path.read_bytes, self.folder.glob("a.pdf"))),
                 "the file")
        text = subprocess.check_output(["pdftotext", "-layout", self.folder / "a.pdf", "-"],
                                       text=True)
        first, second, _ = text.split("\f")[:-1]
        for number, (a, b) in enumerate(questions, 1):
            self.assertRegex(first, rf"\({number}\) +{a} ?× ?{b} ?=")
        self.assertIn("Version 2 · Seed 6", second)
