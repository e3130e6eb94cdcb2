"""A player who has only the keys, and what a real speech-dispatcher is sent."""

import re
import shutil
import subprocess
import unittest

from support.window import WindowTest

CELL = r"[A-Z]\d+"


@unittest.skipUnless(shutil.which("speech-dispatcher"), "speech-dispatcher is not installed")
class Speech(WindowTest):
    def setUp(self):
        super().setUp()
        self.socket = self.home / "speech.socket"
        self.env["SPEECHD_ADDRESS"] = f"unix_socket:{self.socket}"

    def start_dispatcher(self):
        (self.home / "speechd.conf").write_text('AudioOutputMethod "libao"\nDisableAutoSpawn\n')
        (self.home / ".libao").write_text("default_driver=null\n")
        command = ["speech-dispatcher", "-s", "-t", "0", "-c", "unix_socket", "-S", self.socket, "-l", "5"]
        command += ["-L", self.home, "-C", self.home, "-P", self.home / "speech.pid"]
        server = subprocess.Popen(command, env=self.env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.write_settings(dig={"rows": 8, "cols": 8, "cascade": True, "no_guess": True, "needs": "pair"})
        self.launch("--mode", "dig")
        self.wait(lambda _: self.socket.exists())

    def messages(self):
        log = (self.home / "speech-dispatcher.log").read_text(errors="replace")
        return re.findall(r"Queueing message \|(.*?)\| with priority", log, flags=re.DOTALL)

    def hear(self, pattern, *keys):
        """Presses the keys, and returns all that is then said, once the pattern is in it."""
        before = len(self.messages())
        self.key(*keys)
        self.wait(lambda _: re.search(pattern, "\n".join(self.messages()[before:])))
        return "\n".join(self.messages()[before:])

    def go_to(self, name):
        keys = ["Home", "Prior"] + ["Right"] * (ord(name[0]) - ord("A")) + ["Down"] * (int(name[1:]) - 1)
        self.key(*keys)

    def tab_until(self, spoken):
        for _ in range(40):
            if spoken in self.hear(".", "Tab"):
                return
        self.fail(f"{spoken} was never said")

    def test_a_dig_is_won_by_ear(self):
        self.start_dispatcher()
        self.assertIn("lie buried", self.hear("Speech is on", "F8"))
        self.hear("B1: undug", "Right")
        self.hear("5 neighbours are undug: A1, C1, A2, B2, C2", "a")
        said = self.hear("blocks? to dig", "space")
        self.hear("The site has columns A to H and rows 1 to 8", "i")
        while "Congratulations" not in said:
            step = self.hear(r"Hint \d+ of", "h")
            while not re.search(r"Hint (\d+) of \1\b", step):
                step = self.hear(r"Hint \d+ of", "h")
            self.go_to(re.search(f"Framed: ({CELL})", self.hear("Framed", "i"))[1])
            said = self.hear("to dig|Congratulations", "space")
        self.hear("Speech is off", "F8")

    def test_the_first_lesson_is_passed_by_ear(self):
        self.start_dispatcher()
        self.hear("Speech is on", "F8")
        self.hear("Minesweeper that explains itself", "F4")
        for control in "Field school, button", "What a number means", "Show me how", "Your turn":
            self.tab_until(control)
            said = self.hear(".", "space")
        while "Lesson passed" not in said:
            self.wait(lambda frame: "Show me" in frame["widgets"])
            around = self.hear("neighbour", "Home", "Prior", "n", "a")
            while not re.search(f"({CELL}): 0\\. \\d+ neighbours? (is|are) undug", around):
                around = self.hear("neighbour", "n", "a")
            self.go_to(re.search(f"neighbours? (?:is|are) undug: ({CELL})", around)[1])
            said = self.hear("Right", "space")
            self.key("Return")

    def test_the_player_is_told_if_nothing_can_speak(self):
        self.env["SPEECHD_CMD"] = "/bin/false"  # Or the library would start a dispatcher of its own.
        self.launch("--speech")
        self.expect_text("Trowel cannot speak")
