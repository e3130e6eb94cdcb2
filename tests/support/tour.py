"""A visit to every screen, with the window at its smallest."""

import shutil

from support.program import FIXTURES, GAMES
from support.student import Student
from support.window import RIGHT


class Tour(Student):
    """Mixed into a WindowTest that has `visit(name)`. That must leave the screen as it found it."""

    settings = {}

    def setUp(self):
        super().setUp()
        self.write_settings(window_width=1, window_height=1, **self.settings)

    def test_the_games(self):
        self.launch()
        self.visit("start")
        self.key("ctrl+2", "space", "s", "s")
        self.visit("dig")
        for name, key in (("preferences", "ctrl+comma"), ("guide", "F1"), ("open", "ctrl+o")):
            self.key("Escape", key)
            self.visit(name)
            self.click("Back")
        self.menu("Help", "About")
        self.visit("about")
        self.click("Back")
        self.key("ctrl+v")
        self.visit("refusal")
        self.menu("Rules", "Speed play")
        self.menu("View", "Counters")
        self.visit("speed-play")

    def test_a_game_and_what_follows(self):
        safe, mines = self.deal("--rows", 16, "--cols", 30, "--no-guess", start=(8, 15))
        self.click_cells([(8, 15)])
        self.wait(lambda frame: "0" in frame["faces"])
        self.key("h", "h", "h")
        self.visit("hint")
        self.key("p")
        self.visit("paused")
        self.key("p")
        self.menu("Aids", "Analyse this position")
        self.visit("analysis")
        self.key("Escape", "p")
        self.click_cells(mines[1:3], RIGHT)
        self.click_cells(mines[:1])
        self.box("Why")
        self.visit("lost")
        self.click("Review")
        self.box("All moves")
        self.visit("review")
        self.click("Speed")
        self.wait(lambda frame: self.named("Show the fewest clicks", frame) in frame["controls"])
        self.visit("review-speed")
        self.click("Show the fewest clicks")
        self.visit("fewest-clicks")
        self.click("Back")
        self.click("Save as")
        self.visit("save")
        self.click("Back")
        self.key("Escape", "ctrl+z")
        self.click_cells(safe)
        self.visit("won")
        self.menu("New", "Field school")
        self.click("Practise my mistakes")
        self.box("Show me")
        self.visit("mistake")

    def test_a_disk_that_refuses(self):
        (self.home / ".local/share").mkdir(parents=True)
        (self.home / ".local/share/trowel").touch()
        self.deal("--rows", 16, "--cols", 16, start=(8, 8))
        self.click_cells([(8, 8)])
        self.box("Dismiss")
        self.key("Escape", "ctrl+q")
        self.box("Stay")
        self.visit("quit")
        self.kill()

    def test_the_history(self):
        self.trowel("history", "--import", GAMES, "--claim", "扫雷 Ann")
        self.launch("--rows", 4, "--mines", 1)
        self.key("ctrl+h")
        for tab in "All levels", "Statistics", "Pauses", "Past games":
            self.click(tab)
            self.visit(tab.lower().replace(" ", "-"))
        for question in "Claim", "Delete these":
            self.click(question)
            self.visit(question.lower().replace(" ", "-"))
            self.key("Escape")
        self.click("Pauses")
        self.click("Drill")
        self.box("Show me")
        self.visit("drill")

    def test_the_course(self):
        self.enter_school()
        self.visit("school")
        self.click("Who are you?")
        self.visit("students")
        self.click("Back")
        self.click("Start the course")
        self.click_cells([(0, 1)])
        self.visit("first-dig")
        self.click("Skip to lesson 1")
        self.visit("lesson")
        self.click("Show me how")
        self.click("Your turn")
        self.click("Show me")
        self.visit("answer")

    def test_a_class(self):
        shutil.copytree(FIXTURES / "school/class", self.home / "class")
        self.enter_school()
        self.click("For instructors")
        self.visit("new-assignment")
        self.click("Make a code")
        self.click("Copy")
        self.visit("instructor")
        self.click("Add a roster")
        self.visit("roster")
        self.click("Back")
        for label in "Grade a folder", "class", "Choose this folder":
            self.click(label)
        self.box("Save CSV")
        self.visit("grades")
        self.key("ctrl+v")
        self.type("Your name", "Ada")
        self.visit("assignment")
        self.click("Open the assignment")
        self.box("Start")
        self.visit("sites")
        self.click("Start")
        self.key("h", "h", "h")
        self.visit("site")
