"""Changing the language in the window."""

import json

from support.window import WindowTest


class Language(WindowTest):
    def saved(self):
        return json.loads((self.home / ".config/trowel/settings.json").read_text())["language"]

    def test_preferences_change_it_at_once_and_for_the_next_run(self):
        self.launch("--rows", 9)
        self.key("F1", "ctrl+comma")
        self.click("Language")
        self.click("Español")
        self.expect_text("Idioma")
        self.key("Escape")
        self.wait(lambda frame: "Ratón y teclas" in frame["widgets"])
        self.quit()
        self.assertEqual(self.saved(), "es")
        self.launch("--rows", 9)
        self.key("ctrl+comma")
        self.expect_text("Idioma")

    def test_the_option_lasts_for_one_run(self):
        self.write_settings(language="es")
        self.launch("--rows", 9, "--language", "padded")
        self.key("F1")
        self.expect_text("[Practise digging")
        self.quit()
        self.assertEqual(self.saved(), "es")
