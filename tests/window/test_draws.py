import json

from driver import WindowTest, cli, wait_for, walk, xdotool


class DrawsPage(WindowTest):
    def setUp(self):
        self.window = self.start()
        self.window.show("Draws")

    def expect(self, label, text):
        wait_for(lambda: self.window.value(label) == text, f"“{text}” as {label}")

    def paste_bag(self, text):
        self.window.press("Edit as Text")
        self.window.find("Bag", "text").set_text(text)
        self.window.click(self.window.find("Bag", "text"))
        self.window.keys("Return")

    def test_the_list_by_keyboard_gives_what_the_command_line_gives(self):
        window = self.window
        window.press("Add Kind")
        self.expect("Label 3", "orange")
        xdotool("type", "--delay", 2, "--", "<b>&")
        window.keys("Tab", "4", "Up", "7", "Return")
        window.read("14 items")
        window.type("Seed", "5")
        window.type("Draws", "900", then="Return")
        report = json.loads(cli("draws", "--bag", "red:3,blue:7,<b>&:4", "-n", 900, "--seed", 5,
                                "--format", "json"))
        window.read(f"<b>&: {report['outcomes'][2]['count']}")

        window.type("Count 2", "3,5", then="Return")
        window.read("The count of “blue”: .*")
        window.read("Draws: 900")
        window.press("Remove Kind 2")
        window.read("7 items")
        self.expect("Label 2", "<b>&")

    def test_a_click_on_a_view_takes_the_setting_that_was_typed(self):
        for items, view, mean in ("2", "Why", "1.2"), ("3", "Table", "1.8"):
            self.window.type("Items per draw", items, then="End")
            self.window.press(view)
            self.window.read(f"The exact mean of a draw is {mean}.")

    def test_the_target_follows_a_rename(self):
        window = self.window
        window.type("Items per draw", "2", then="Return")
        window.read("The exact mean of a draw is 1.2.")
        window.click(window.find("Target", "combo box"))
        wait_for(lambda: [node for node in walk(window.find("Target", "combo box"))
                          if node.name == "blue" and node.box[2] > 0], "the list")
        window.keys("End", "Return")
        window.read("The exact mean of a draw is 0.8.")
        window.type("Label 2", "=1+1")
        window.read(r"=1\+1: 0")
        window.read("The exact mean of a draw is 0.8.")

        window.type("Items per draw", "6", then="Return")
        window.read("Cannot draw 6 items from a bag of 5.*")
        window.press("Put each item back")
        window.read("The exact mean of a draw is 2.4.")

    def test_a_chosen_colour_is_in_the_text(self):
        window = self.window
        window.press("Edit as Text")
        self.expect("Bag", "red:3, blue:2")
        button = window.find("Colour 2")
        window.click(button)
        wait_for(lambda: [
            node for child in button.children for node in walk(child)
            if node.name == "pink" and node.role == "push button"
        ], "the colours")[0].activate()
        self.expect("Bag", "red:3, blue:2:pink")

    def test_an_example_fills_in_the_list_and_the_target(self):
        self.window.choose("Examples", 4)
        self.window.read("The exact mean of a draw is 0.3846.")
        self.expect("Label 1", "ace")
        self.expect("Count 2", "48")

    def test_many_kinds_scroll_and_have_no_mean(self):
        window = self.window
        self.paste_bag("grün:2, 红:3, " + ", ".join(f"k{i}" for i in range(3, 1001)))
        window.read("1,003 items")
        fourth = window.find("Label 4", "text")
        below_the_text = fourth.box[1]
        window.press("Edit as Text")
        wait_for(lambda: fourth.box[1] < below_the_text, "the list to move up")
        window.click(fourth)
        window.keys("Tab", "Tab", "Tab", "Tab", "Page_Down", "End", "x", "Return")
        self.expect("Label 9", "k9x")
        self.expect("Label 6", "k6")
        window.press("Table")
        window.read("红")
        window.read("3/1003")
        self.assertNotIn("Standard deviation", window.names())
