"""Field school in the real window. The student here knows only what the screen shows."""

import csv
import json
import re

from support.window import RIGHT, WindowTest


class Student:
    """Mixed into a WindowTest."""

    def odds(self, frame):
        """The risk of each covered, unflagged cell, by `trowel solve`."""
        faces, cols = frame["faces"], int(frame["cols"])
        left = next(int(text.split()[0]) for text in frame["texts"] if re.match(r"\d+ \w+ left", text))
        rows = [faces[at : at + cols].replace("#", "H") for at in range(0, len(faces), cols)]
        position = "\n".join([f"{cols}x{len(rows)}x{left + faces.count('F')}", *rows, ""])
        odds = self.json_lines("solve", "-", "--odds-only", stdin=position)[0]["odds"]
        cells = (divmod(at, cols) for at, face in enumerate(faces) if face == "#")
        return {(row, col): odds[row][col] for row, col in cells}

    def answer(self, rightly=True):
        frame = self.wait(lambda frame: "Show me" in frame["widgets"])
        odds = self.odds(frame)
        wants_mine = any("must hold" in text for text in frame["texts"])
        cell = (max if wants_mine == rightly else min)(odds, key=odds.get)
        self.click_cells([cell])
        self.wait(lambda frame: "Show me" not in frame["widgets"])
        while rightly and "Next step" in self.frame()["widgets"]:
            self.click("Next step")
        return cell

    def clear_site(self):
        while "Hint" in (frame := self.settle())["widgets"]:
            self.click_cells([cell for cell, risk in self.odds(frame).items() if risk == 0])

    def hit_a_mine(self):
        odds = self.odds(self.settle())
        self.click_cells(sorted(odds, key=odds.get, reverse=True))

    def enter_school(self):
        self.write_settings(welcomed=True)
        self.launch()
        self.click("Field school")


class SchoolTest(Student, WindowTest):
    def test_a_new_student_passes_a_lesson_and_it_is_remembered(self):
        self.launch()
        self.click("New to this? Learn it in Field school")
        self.click("Start the course")
        self.click("Show me how")
        self.expect_text("A dash has no artifacts around it")
        self.click("Your turn")

        row, col = self.answer(rightly=False)
        self.expect_text("a layout that fits every number")
        self.assertEqual(self.face(row, col), "p")
        self.click("Try again")
        self.click_cells([(row, col)], RIGHT)
        self.assertEqual(self.face(row, col), "F")
        self.answer()
        self.expect_text("Only an answer that is right at the first try")
        for _ in range(3):
            self.key("Return")
            self.answer()
        self.expect_text("Lesson passed")
        self.quit()

        self.enter_school()
        self.expect_text("One number: 3 of the last 4 right")
        self.click("Classic")
        self.click("Continue")
        self.expect(title="Marking your finds – Trowel")
        self.expect_text("with a flag")

    def test_a_lost_game_comes_back_as_an_exercise(self):
        _, mines = self.deal("--rows", 8, "--mines", 10, "--no-guess", start=(4, 4))
        self.click_cells([(4, 4), mines[0]])
        self.click("Field school")
        self.click("Practise my mistakes")
        self.expect_text("Mistake 1 of 1")
        self.answer()
        self.click("Finish")
        self.expect_text("You got 1 of 1 right")
        self.click("Done")
        self.click("Practise my mistakes")
        self.expect_text("Nothing to practise")

    def test_an_assignment_goes_from_instructor_to_student_and_back(self):
        self.enter_school()
        self.click("For instructors")
        self.click("Technique")
        self.click("Pairs")
        self.type("How many", "1")
        self.click("Make a code")
        self.expect_text("1 site of 8 × 8 with 11 artifacts; technique: Pairs")
        self.click("Save worksheet")
        self.click("Save")
        self.expect_text("Open it in a browser")
        [worksheet] = self.home.glob("Worksheet *.html")
        self.click("Back")

        self.click("Do an assignment")
        self.type("Your name", "Ada")
        self.type("Assignment code", worksheet.stem.split()[1].lower())
        self.key("Return")
        self.click("Start")
        self.key("h")
        self.hit_a_mine()
        self.assertNotIn("M", self.expect_text("That was an artifact")["faces"])
        self.click("Try again")
        self.expect_text("Attempt 2 · 1 hint in all")
        self.clear_site()
        self.click("Finish")
        self.click("Save result file")
        self.click("Save")
        self.click("Back")

        self.click("For instructors")
        self.click("Grade a folder")
        self.click("Choose this folder")
        self.wait(lambda frame: any(name.startswith("Ada|1 of 1|") for name in frame["widgets"]))
        self.click("Save CSV")
        self.click("Save")
        [table] = self.home.glob("Grades *.csv")
        [row] = csv.DictReader(table.read_text(encoding="utf-8-sig").splitlines())
        fields = ("student", "completed", "hints", "attempts")
        self.assertEqual([row[field] for field in fields], ["Ada", "true", "1", "2"])

        frame = self.expect_text(f"Assignment {row['assignment']}")
        self.assertNotIn("Code field", " ".join(frame["texts"]))
        self.click(next(name for name in frame["widgets"] if "Site 1|Yes|" in name))
        self.expect(title="Replay – Trowel")
        self.click("Back")
        self.click("Back")
        self.click("Make a code")
        [progress] = self.home.rglob("progress.json")
        self.wait(lambda _: json.loads(progress.read_text())["taught_code"] != row["assignment"])
        self.click("Grade a folder")
        self.click("Choose this folder")
        self.expect_text("This is not the assignment in the Code field")

    def test_a_site_can_be_paused_and_its_moves_and_clock_survive_a_kill(self):
        code = self.json_lines("assignment", "--rows", 12, "--needs", "pair", "--json")[0]["code"]
        self.enter_school()
        self.click("Do an assignment")
        self.type("Your name", "Ada")
        self.type("Assignment code", code)
        self.key("Return")
        self.click("Start")
        self.assertEqual(set(self.key("p")["faces"]), {"#"})
        odds = self.odds(self.key("p"))
        self.click_cells([max(odds, key=odds.get)], RIGHT)
        self.click_cells([min(odds, key=odds.get)])
        faces = self.settle()["faces"]

        def kept():
            return self.json_lines("grade", next(self.home.rglob("*.trowel-result")), "--json")[0]

        self.wait(lambda _: kept()["proven"] == 1)
        moved_at = kept()["time_ms"]
        self.wait(lambda _: kept()["time_ms"] > moved_at + 500)
        self.kill()

        self.enter_school()
        self.click("Do an assignment")
        self.click("Open the assignment")
        self.click("Continue")
        self.expect(faces=faces)
