"""Live size, the view, help, preferences and what is remembered."""

from support.window import LEFT, WHEEL_UP, WindowTest

BOMBS = ("--mode", "bombs", "--rows", 8, "--cols", 8, "--mines", 3)


class Setup(WindowTest):
    def test_edits_deal_at_once_before_the_first_click(self):
        self.deal(*BOMBS)
        self.assertEqual(self.type("Rows field", "12")["rows"], 12)
        self.assertEqual(self.type("Rows field", "2")["rows"], 12)
        self.expect_text("Too few. Use 5 to 1000.")
        self.assertEqual(self.key("Return")["rows"], 12)
        self.type("Rows field", "6")
        self.assertEqual(self.click_cells([(0, 0)])["clicks"], 1)

    def test_edits_wait_for_a_commit_during_a_game_and_undo_brings_it_back(self):
        safe, _ = self.deal(*BOMBS)
        playing = self.click_cells(safe[:4])["faces"]
        for commit in (
            lambda: self.key("Return"),
            lambda: self.click("Rows field"),
            lambda: self.click_cells([(0, 0)]),
        ):
            self.assertEqual(self.type("Columns field", "10")["faces"], playing)
            self.assertEqual(commit()["faces"], "#" * 80)
            self.assertEqual(self.click("Undo")["faces"], playing)
        self.assertEqual(self.click("Rows: more")["rows"], 9)
        self.assertEqual(self.key("ctrl+z")["faces"], playing)
        self.expect(assisted=False)

    def test_zoom_and_pan_change_the_view_alone(self):
        self.launch("--rows", 1000, "--mines", 150000)
        self.assertNotIn("Minimap", self.settle()["widgets"])
        self.xdo("mousemove", *self.place_of(500, 500), "click", "--repeat", 22, "--delay", 1, WHEEL_UP)
        before = self.box("Board")
        self.xdo("keydown", "ctrl", "mousedown", LEFT, "mousemove_relative", 50, 30)
        self.xdo("mouseup", LEFT, "keyup", "ctrl")
        self.assertEqual(self.box("Board")[:2], [before[0] + 50, before[1] + 30])
        self.click("Minimap")
        self.assertNotIn("Minimap", self.key("0")["widgets"])
        self.expect(clicks=0)

    def test_the_keyboard_reaches_every_menu_and_never_the_board_behind(self):
        self.deal(*BOMBS)
        self.key("F10")
        for key, item in (("Left", "About"), ("Right", "Quit"), ("Right", "Expert")):
            self.assertIn(item, self.key(key)["widgets"])
        for _ in range(3):
            self.key("Up")
        self.key("Return")
        self.expect(rows=16, cols=30, mines=99, clicks=0)

    def test_both_help_items(self):
        self.launch()
        self.menu("Help", "About")
        for part in ("Version 1.", "The Trowel authors", "Dear ImGui"):
            self.expect_text(part)
        self.click("Back")
        self.menu("Help", "User guide")
        self.expect_text("Practise digging around buried artifacts")
        self.click("Mouse and keys")
        self.expect_text("Move the cursor")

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

    def test_saving_goes_to_the_folder_that_was_typed(self):
        _, mines = self.deal(*BOMBS)
        self.click_cells(mines[:1])
        self.menu("Game", "Save this game")
        folder = self.home / "games"
        self.type("Location field", str(folder))
        self.click("Save")
        self.expect_text("There is no such folder")
        folder.mkdir()
        self.click("Save")
        self.wait(lambda _: list(folder.glob("*.trowel")))
