"""The window under Wayland, on the GLFW in the folder that TROWEL_GLFW names."""

import ctypes
import json
import os
import subprocess
import time
from pathlib import Path

from support.compositor import Compositor, eventually
from support.program import GAMES, PROGRAM, ProgramTest
from support.window import BOMBS, PATIENCE_SECONDS

GLFW = Path(os.environ["TROWEL_GLFW"]).resolve() / "libglfw.so.3"


def glfw_version():
    major, minor = ctypes.c_int(), ctypes.c_int()
    ctypes.CDLL(str(GLFW)).glfwGetVersion(ctypes.byref(major), ctypes.byref(minor), None)
    return major.value, minor.value


class Wayland(ProgramTest):
    def launch(self, width, height, scale, args=BOMBS):
        self.sway = Compositor(width, height, scale)
        self.addCleanup(self.sway.close)
        self.probe = self.home / "probe.json"
        env = self.env | self.sway.env | {"TROWEL_PROBE": str(self.probe), "LD_PRELOAD": str(GLFW)}
        self.process = subprocess.Popen([PROGRAM, *map(str, args)], env=env, cwd=self.home)
        self.addCleanup(self.process.wait)
        self.addCleanup(self.process.kill)
        [self.window] = eventually(self.sway.windows, "the window")

    def frame(self):
        return json.loads(self.probe.read_text()) if self.probe.exists() else {}

    def sizes(self):
        """The window in the compositor's units, and the picture in pixels."""
        [window] = self.sway.windows()
        frame = self.frame()
        return (window["rect"]["width"], window["rect"]["height"]), (frame.get("width"), frame.get("height"))

    def expect_size(self, units, pixels):
        eventually(lambda: self.sizes() == (units, pixels), lambda: f"{units, pixels}, not {self.sizes()}")

    def close(self):
        self.sway.press_close_button(self.window)
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 0)

    def test_at_scale_1_the_window_has_its_usual_size(self):
        self.launch(1920, 1080, scale=1)
        self.expect_size((1080, 720), (1080, 720))
        self.close()

    def test_at_scale_2_the_window_fits_a_full_hd_screen(self):
        self.launch(1920, 1080, scale=2)
        self.expect_size((960, 540), (1920, 1080))
        [window] = self.sway.windows()
        self.assertEqual((window["rect"]["x"], window["rect"]["y"]), (0, 0))
        self.close()

    def test_at_scale_2_a_large_screen_gets_every_pixel_and_the_size_is_kept_in_units(self):
        self.launch(2400, 1600, scale=2)
        self.expect_size((1080, 720), (2160, 1440))
        self.sway.ask("resize set 900 600")
        self.expect_size((900, 600), (1800, 1200))
        self.close()
        settings = json.loads((self.home / ".config/trowel/settings.json").read_text())
        self.assertEqual((settings["window_width"], settings["window_height"]), (900, 600))

    def test_the_window_shrinks_to_the_screen_when_the_scale_is_raised(self):
        self.launch(1920, 1080, scale=1)
        self.expect_size((1080, 720), (1080, 720))
        self.sway.ask("output HEADLESS-1 scale 2")
        self.expect_size((960, 540), (1920, 1080))
        self.close()

    def test_a_replay_plays_to_its_end_and_then_no_frame_is_drawn(self):
        def stands_still():
            before = self.frame()
            time.sleep(0.5)
            return before == self.frame()

        self.launch(1920, 1080, scale=1, args=[GAMES / "arbiter.avf"])
        eventually(lambda: self.frame().get("replay_ms") == 2340, lambda: f"the end, not {self.frame()}")
        eventually(stands_still, "the frames to stop")
        self.process.terminate()
        self.assertEqual(self.process.wait(PATIENCE_SECONDS), 0)

    def test_a_game_is_won_with_the_mouse_at_scale_2(self):
        board, screen = (*BOMBS, "--seed", 7), (1920, 1080)
        cells = "".join(self.json_lines("generate", *board)[0]["layout"])
        self.launch(*screen, scale=2, args=board)
        self.expect_size((960, 540), screen)
        for at in (at for at, cell in enumerate(cells) if cell != "*"):
            x, y, width, _ = self.frame()["widgets"]["Board"]
            row, col = divmod(at, 8)
            if self.frame()["faces"][at] == "#":
                self.sway.mouse.click((int(x + (col + 0.5) * width / 8), int(y + (row + 0.5) * width / 8)), screen)
                eventually(lambda at=at: self.frame()["faces"][at] != "#", f"cell {row},{col} to open")
        eventually(lambda: "Congratulations" in self.sway.windows()[0]["name"], "the title of a win")
        self.close()

    def test_the_app_id_is_the_name_of_the_desktop_entry(self):
        if glfw_version() < (3, 4):
            self.skipTest("GLFW 3.3 cannot set an app id")
        self.launch(1920, 1080, scale=1)
        self.assertEqual(self.window["app_id"], "trowel")
        self.close()
