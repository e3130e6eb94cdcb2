"""Starting up: what is remembered, and what is missing or damaged."""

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
        self.expect_text("The settings file is damaged")
        self.assertTrue((self.home / ".config/trowel/settings.json.damaged").exists())

    def test_no_display_or_no_opengl_is_one_line(self):
        self.env["MESA_GL_VERSION_OVERRIDE"] = "2.1"
        self.assertRegex(self.trowel(status=1).stderr, r"\Atrowel: .*no OpenGL 3\.3.*\n\Z")
        del self.env["DISPLAY"]
        self.assertRegex(self.trowel(status=1).stderr, r"\Atrowel: There is no display.*\n\Z")
