"""Starting up: what is remembered, and what is missing or damaged."""

from support.program import FIXTURES
from support.window import BOMBS, WindowTest


class Launch(WindowTest):
    def test_a_rebound_key_the_theme_and_the_window_size_are_remembered(self):
        self.deal(*BOMBS)
        self.resize(1000, 950)
        self.menu("Game", "Preferences")
        self.click("Dark")
        self.click("Keys act on the cell under the pointer")
        self.click("Add a key for Flag")
        self.key("g")
        self.quit()

        self.launch()
        self.assertIn("Geometry: 1000x950", self.xdo("getwindowgeometry", self.window))
        self.assertIn('"theme": "dark"', (self.home / ".config/trowel/settings.json").read_text())
        self.xdo("mousemove", *self.place_of(3, 4))
        self.key("g")
        self.assertEqual(self.face(3, 4), "F")

    def test_damaged_settings_are_set_aside_with_a_notice(self):
        self.write_settings(mode="chess")
        self.launch()
        self.expect_text("settings.json is damaged")
        self.assertTrue((self.home / ".config/trowel/settings.json.damaged").exists())

    def test_settings_that_cannot_be_read_are_left_alone_and_saved_later(self):
        obstacle = self.home / ".config/trowel/settings.json"
        obstacle.mkdir(parents=True)
        self.launch(*BOMBS)
        self.expect_text("settings are not being saved")
        obstacle.rmdir()
        self.expect_text("settings are being saved again")
        self.assertIn('"rows": 8', obstacle.read_text())

    def test_a_dead_window_manager_and_a_stalled_clipboard_stop_nothing(self):
        with self.display.dead_manager_and_stalled_clipboard():
            self.launch(*BOMBS)
            self.key("ctrl+v")
            self.expect_text("The clipboard holds no text")

    def test_a_name_is_read_in_the_code_page_that_preferences_name(self):
        (replay,) = FIXTURES.rglob("name_in_windows_1252.rawvf")
        self.launch(replay)
        self.expect_text("Code page of names in replays")
        self.key("ctrl+comma")
        self.click("Code page")
        self.click("Western European")
        self.quit()
        self.launch(replay)
        self.expect_text("Grüne Mütze")

    def test_no_display_or_no_opengl_is_one_line(self):
        self.env["MESA_GL_VERSION_OVERRIDE"] = "2.1"
        self.assertRegex(self.trowel(status=1).stderr, r"\Atrowel: .*no OpenGL 3\.3.*\n\Z")
        del self.env["DISPLAY"]
        self.assertRegex(self.trowel(status=1).stderr, r"\Atrowel: There is no display.*\n\Z")
