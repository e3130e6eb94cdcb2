"""Takes a picture of every screen, to be looked at. It needs ImageMagick.

cd tests; python3 -m window.tour FOLDER [light|dark|classic|high-contrast] [PERCENT]

The window is at its smallest, where anything that can be clipped is.
"""

import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

from support.program import FIXTURES, GAMES
from support.student import Student
from support.window import RIGHT, WindowTest

FOLDER = Path(sys.argv[1]).resolve()
THEME = sys.argv[2] if len(sys.argv) > 2 else "light"
PERCENT = int(sys.argv[3]) if len(sys.argv) > 3 else 100


class Tour(Student, WindowTest):
    screen = (1700, 1250)

    def write_settings(self, **settings):
        super().write_settings(theme=THEME, interface_percent=PERCENT, window_width=1, window_height=1, **settings)

    def setUp(self):
        super().setUp()
        self.write_settings()

    def picture(self, name):
        self.put_pointer_away()
        self.settle()
        time.sleep(0.4)  # For the fades.
        file = FOLDER / f"{name}.png"
        subprocess.run(["import", "-window", self.window, file], env=self.env, check=True)

    def test_the_games(self):
        self.launch()
        self.picture("start")
        self.click("Start")
        self.type("Bombs", "13")
        self.picture("bombs")
        self.key("Return", "ctrl+2", "space", "s", "s")
        self.picture("dig")
        self.key("F10", "Right", "Right")
        self.picture("menu")
        self.key("Escape", "Escape")
        for name, key in (("preferences", "ctrl+comma"), ("guide", "F1"), ("open", "ctrl+o")):
            self.key(key)
            self.picture(name)
            self.key("Escape")
        self.menu("Help", "About")
        self.picture("about")
        self.key("Escape", "ctrl+v")
        self.picture("refusal")

    def test_a_game_and_what_follows(self):
        safe, mines = self.deal("--rows", 16, "--cols", 30, "--no-guess", start=(8, 15))
        self.click_cells([(8, 15)])
        self.wait(lambda frame: "0" in frame["faces"])
        self.key("h", "h", "h", "h", "h")
        self.picture("hint")
        self.key("o")
        self.picture("odds")
        self.key("p")
        self.picture("paused")
        self.key("p")
        self.menu("Aids", "Analyse this position")
        self.picture("analysis")
        self.key("Escape", "p")
        self.click_cells(mines[1:3], RIGHT)
        self.click_cells(mines[:1])
        self.picture("lost")
        self.click("Review")
        self.picture("review")
        self.click("Save as")
        self.picture("save")
        self.key("Escape", "Escape", "ctrl+z")
        self.click_cells(safe)
        self.picture("won")
        self.key("b")
        self.picture("board-alone")
        self.menu("New", "Field school")
        self.click("Practise my mistakes")
        self.picture("mistake")

    def test_large_and_impossible_boards(self):
        self.launch("--rows", 1000, "--mines", 150000, "--seed", 1)
        self.key("0")
        self.click_cells([(500, 500)])
        self.picture("giant")
        self.quit()
        self.launch("--rows", 4, "--mines", 1, "--needs", "chain")
        self.click_cells([(0, 0)])
        self.box("Play an ordinary board")
        self.picture("no-board")

    def test_a_disk_that_refuses(self):
        (self.home / ".local/share").mkdir(parents=True)
        (self.home / ".local/share/trowel").touch()
        self.deal("--rows", 16, "--cols", 30, "--mines", 170, "--no-guess", start=(8, 15))
        self.click_cells([(8, 15)])
        self.expect_text("not being saved")
        self.picture("warning")
        self.key("Escape", "ctrl+q")
        self.picture("quit")
        self.key("Return")
        self.menu("New", "Field school")
        self.click("Do an assignment")
        self.type("Your name", "Ada")
        self.type("Assignment code", self.json_lines("assignment")[0]["code"])
        self.key("Return")
        self.click("Start")
        self.expect_text("will be lost")
        self.picture("site-warning")
        self.kill()

    def test_the_history(self):
        self.trowel("history", "--import", GAMES)
        self.launch("--rows", 4, "--mines", 1)
        for _ in range(6):
            self.click_cells([divmod(cell, 4) for cell in range(16)])
            self.key("F2")
        self.key("ctrl+h")
        self.picture("statistics")
        self.click("Past games")
        self.picture("past-games")

    def test_field_school(self):
        self.enter_school()
        self.picture("school")
        self.click("Start the course")
        self.click_cells([(0, 1)])
        self.picture("first-dig")
        self.click("Skip to lesson 1")
        self.picture("lesson")
        self.click("Show me how")
        self.click("Your turn")
        self.answer(rightly=False)
        self.picture("wrong-answer")
        self.click("Back")
        self.click("For instructors")
        self.click("Make a code")
        self.expect_text("5 sites")
        self.picture("instructor")
        shutil.copytree(FIXTURES / "school/class", self.home / "class")
        (self.home / "class/torn.trowel-result").write_text("torn")
        self.click("Copy")
        for label in ("Grade a folder", "class", "Choose this folder"):
            self.click(label)
        self.picture("grades")
        self.key("ctrl+v")
        self.type("Your name", "Ada")
        self.picture("assignment")
        self.key("Return")
        self.box("Start")
        self.picture("sites")
        self.click("Start")
        self.key("h", "h", "h", "h")
        self.picture("site")


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    unittest.main(argv=sys.argv[:1])
