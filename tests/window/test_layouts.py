"""Shortcuts on other keyboard layouts. Keys are sent by their place, as a keyboard sends them."""

import shutil
import subprocess
import unittest

from support.window import BOMBS, WindowTest

# X11's key codes, by what an American keyboard has there.
PLACE = {"ctrl": 37, "shift": 50, "caps": 66, "esc": 9}
for first, row in ((10, "1234567890"), (24, "qwertyuiop"), (38, "asdfghjkl"), (52, "zxcvbnm,./")):
    PLACE.update({key: first + i for i, key in enumerate(row)})

# Where each layout has A, Z, X and V.
LAYOUTS = {"fr": "qwxv", "de": "ayxv", "cz": "ayxv", "us(dvorak)": "a/b.", "ru": "azxv"}


@unittest.skipUnless(shutil.which("setxkbmap"), "these tests need setxkbmap")
class Layouts(WindowTest):
    def setUp(self):
        super().setUp()
        self.addCleanup(self.use_layout, "us")

    def use_layout(self, layout, option=""):
        command = ["setxkbmap", "-display", self.display.name, layout, "-option", "", "-option", option]
        subprocess.run(command, check=True)

    def press(self, *chords):
        return self.key(*("+".join(f"{PLACE[key]:02}" for key in chord.split("+")) for chord in chords))

    def test_shortcuts_follow_the_layout(self):
        self.deal(*BOMBS)
        for layout, (_, z, _, _) in LAYOUTS.items():
            with self.subTest(layout):
                self.use_layout(layout)
                self.assertIn("Classic", self.press("ctrl+3")["title"])
                self.assertIn("Bombs", self.press("ctrl+1")["title"])
                covered = self.frame()["faces"]
                self.assertNotEqual(self.click_cells([(0, 0)])["faces"], covered)
                self.assertEqual(self.press(f"ctrl+{z}")["faces"], covered)

    def test_text_fields_follow_the_layout(self):
        self.deal(*BOMBS)
        self.type("Rows", "11")
        for layout, (a, z, x, v) in LAYOUTS.items():
            with self.subTest(layout):
                self.use_layout(layout)
                doubled = self.press(f"ctrl+{a}", f"ctrl+{x}", f"ctrl+{v}", f"ctrl+{v}")
                self.assertIn("Too many. Use 5 to 1000.", doubled["texts"])
                undone = self.press(f"ctrl+{z}")
                self.assertNotIn("Too many. Use 5 to 1000.", undone["texts"])
                self.assertEqual(undone["rows"], 11)

    def test_digits_that_need_shift_work_with_it_and_without(self):
        self.deal("--mode", "classic", "--rows", 8, "--cols", 8, "--mines", 9)
        self.use_layout("fr")
        self.assertEqual(self.press("shift+3")["cols"], 30)
        self.assertEqual(self.press("1")["cols"], 9)
        # The Czech 1 key types +, which zooms.
        self.use_layout("cz")
        width = self.press("3")["widgets"]["Board"][2]
        self.press("1")
        self.wait(lambda frame: frame["cols"] == 30 and frame["widgets"]["Board"][2] > width)
        self.assertEqual(self.press("shift+1")["cols"], 9)

    def test_hebrew_quits_with_ctrl_q_although_it_has_a_slash_there(self):
        self.deal(*BOMBS)
        self.use_layout("il")
        self.xdo("key", f"{PLACE['ctrl']}+{PLACE['q']}")
        self.assertEqual(self.process.wait(30), 0)

    def test_caps_lock_does_what_it_is_mapped_to(self):
        self.deal(*BOMBS)
        game = self.settle()["screen"]
        self.use_layout("us", "caps:escape")
        self.assertNotEqual(self.key("F1")["screen"], game)
        self.assertEqual(self.press("caps")["screen"], game)
        self.use_layout("us", "ctrl:nocaps")
        self.assertIn("Classic", self.press("caps+3")["title"])
