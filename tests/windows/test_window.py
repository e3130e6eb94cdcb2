"""The window under Wine."""

import subprocess

from support import wine
from support.window import BOMBS, WindowTest


class Window(WindowTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        wine.start(cls.display.name)
        cls.addClassCleanup(wine.start)

    def window_named(self, title):
        return self.xdo("search", "--sync", "--onlyvisible", "--name", title).split()[-1]

    def answer_dialog(self, title, text):
        dialog = self.window_named(title)
        self.xdo("windowfocus", "--sync", dialog, "sleep", 1, "type", "--delay", 30, text + "\n")

    def test_a_win_and_a_loss(self):
        self.write_settings(animations=False)
        safe, mines = self.deal(*BOMBS)
        self.click_cells(safe)
        self.expect_title("Congratulations")
        self.click("Restart")
        self.click_cells(safe[:1] + mines[:1])
        self.assertEqual(self.face(*mines[0]), "*")
        self.quit()
        self.assertEqual(sorted(game["result"] for game in self.json_lines("history")), ["lost", "won"])

    def test_a_game_is_saved_and_opened_through_the_systems_dialogs(self):
        safe, _ = self.deal(*BOMBS)
        self.click_cells(safe)
        name = wine.windows_path(self.home / "game")
        self.xdo("key", "ctrl+s")
        self.answer_dialog("Save the game", name)
        self.wait(lambda _: (self.home / "game.trowel").exists())
        self.xdo("windowfocus", "--sync", self.window, "key", "ctrl+o")
        self.answer_dialog("Open a replay", name + ".trowel")
        self.expect_text("Replay")

    def test_chinese_is_drawn_with_a_font_of_the_system(self):
        self.launch("--language", "zh", *BOMBS)
        self.assertRegex(" ".join(self.settle()["texts"]), "[一-龥]")

    def test_a_logout_keeps_the_game(self):
        safe, _ = self.deal(*BOMBS)
        self.click_cells(safe[:1])
        subprocess.run(["wine", "wineboot", "--end-session"], env=self.env, check=True, timeout=60)
        self.process.wait(60)
        self.quit()
        self.assertNotIn("A new game", self.trowel("play", stdin="").stdout)
