"""Quitting, and what stands in its way while the disk refuses the player's work."""

import contextlib
import shutil
import signal
import sqlite3

from support.student import Student
from support.window import BOMBS, LEFT, PATIENCE_SECONDS, WindowTest


class Quitting(Student, WindowTest):
    def refuse_all_writing(self):
        """A file where the data folder should be stops root too."""
        obstacle = self.home / ".local/share/trowel"
        obstacle.parent.mkdir(parents=True)
        obstacle.touch()
        return obstacle

    def lose_a_game_that_cannot_be_stored(self):
        obstacle = self.refuse_all_writing()
        _, mines = self.deal(*BOMBS)
        self.click_cells(mines[:1])
        self.expect_text("games are not being saved")
        return obstacle

    def expect_the_end(self):
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 0)

    def test_the_close_button_quits_and_the_game_is_kept(self):
        safe, _ = self.deal(*BOMBS)
        faces = self.click_cells(safe[:2])["faces"]
        self.display.press_close_button(self.window)
        self.expect_the_end()
        self.launch()
        self.assertEqual(self.click("Continue")["faces"], faces)

    def test_a_signal_saves_as_quit_does_and_the_one_file_holds_everything(self):
        folder = self.home / ".local/share/trowel"
        for number, ending in enumerate((signal.SIGTERM, signal.SIGHUP, signal.SIGINT), 1):
            safe, mines = self.deal(*BOMBS)
            self.click_cells(mines[:1])
            self.click("Retry")
            faces = self.click_cells(safe[:number])["faces"]
            self.process.send_signal(ending)
            self.expect_the_end()
            for other in set(folder.iterdir()) - {folder / "history.sqlite"}:
                shutil.rmtree(other) if other.is_dir() else other.unlink()
            self.assertEqual(len(self.json_lines("history")), number)
            self.launch()
            self.assertEqual(self.click("Continue")["faces"], faces)
            self.quit()

    def test_pasting_the_history_s_own_path_loses_no_game(self):
        self.launch(*BOMBS)
        self.menu("Aids", "Show bombs")
        for number in range(1, 4):
            self.click_cells([divmod(self.settle()["faces"].index("p"), 8)])
            self.wait(lambda _, stored=number: len(self.json_lines("history")) == stored)
            owner = self.display.copy(str(self.home / ".local/share/trowel/history.sqlite"))
            self.key("ctrl+v")
            self.expect_text("is part of Trowel's history")
            owner.terminate()
            owner.wait()
            owner.stderr.close()
            self.key("Escape", "F2")
        self.kill()
        self.assertEqual(len(self.json_lines("history")), 3)

    def test_an_unsaved_game_is_stored_if_the_disk_is_put_right_before_quitting(self):
        obstacle = self.lose_a_game_that_cannot_be_stored()
        self.key("ctrl+q")
        self.expect_text("Your latest play")
        obstacle.unlink()
        self.expect_text("has now been saved")
        self.quit()
        self.assertEqual([game["result"] for game in self.json_lines("history")], ["lost"])

    def test_the_player_can_stay_or_insist(self):
        self.lose_a_game_that_cannot_be_stored()
        self.display.press_close_button(self.window)
        self.assertIn("Board", self.click("Stay")["widgets"])
        self.assertIn("Board", self.key("ctrl+q", "Return")["widgets"])
        self.assertIn("Board", self.key("ctrl+q", "F1", "ctrl+q", "Return")["widgets"])
        self.key("ctrl+q")
        self.box("Quit anyway")
        self.display.press_close_button(self.window)
        self.expect_the_end()

    def test_a_slow_save_is_waited_for_however_often_the_player_quits(self):
        _, mines = self.deal(*BOMBS)
        self.click_cells(mines[:1])
        self.quit()
        self.deal(*BOMBS)
        with contextlib.closing(sqlite3.connect(self.home / ".local/share/trowel/history.sqlite")) as other:
            other.execute("BEGIN IMMEDIATE")
            self.xdo("mousemove", *self.place_of(*mines[0]), "click", LEFT)
            self.assertIn("Saving your work", self.key("ctrl+q", "ctrl+q")["texts"])
        self.expect_the_end()
        self.assertEqual(len(self.json_lines("history")), 2)

    def test_unsaved_work_on_an_assignment_outlasts_its_screen(self):
        obstacle = self.refuse_all_writing()
        self.launch(self.json_lines("assignment", "--sites", 2)[0]["code"])
        self.type("Your name", "Ada")
        self.key("Return")
        self.click("Start")
        self.expect_text("will be lost when you quit")
        _, view_top, _, view_height = self.box("View")
        self.assertLess(view_top + view_height, self.box("Notice")[1])
        self.clear_site()
        self.expect_text("Save your result file before you quit")
        for _ in range(3):
            self.click("Back")
        self.key("ctrl+q")
        self.box("Quit anyway")
        obstacle.unlink()
        self.expect_text("has now been saved")
        self.quit()
        (work,) = (obstacle / "school").glob("*.trowel-result")
        self.assertEqual([site["completed"] for site in self.json_lines("grade", work)], [True, False])

    def test_unsaved_progress_outlasts_field_school(self):
        obstacle = self.refuse_all_writing()
        self.enter_school()
        self.click("Start the course")
        self.click("Skip to lesson 1")
        self.click("Show me how")
        self.click("Your turn")
        self.answer()
        self.expect_text("Your progress is not being saved")
        self.click("Back")
        self.click("Back")
        self.click("Field school")
        self.expect_text("One number: 1 of the last 1 right")
        self.key("ctrl+q")
        self.expect_text("Your latest progress in Field school")
        obstacle.unlink()
        self.expect_text("has now been saved")
        self.quit()
        self.enter_school()
        self.expect_text("One number: 1 of the last 1 right")
