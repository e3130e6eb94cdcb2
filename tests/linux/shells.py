"""Tab in real shells, with the installed completion scripts."""

import os
import pty
import select
import subprocess

from support.compositor import eventually
from support.installed import InstalledTest

# What is typed before Tab, and the last argument that the program then gets.
CASES = {
    "gene": "generate",
    "generate --no-g": "--no-guess",
    "generate --mode cl": "classic",
    "generate --mode=cl": "--mode=classic",
    "info my": "my game.avf",
    "my": "my game.avf",
    "grade --roster=ro": "--roster=roster.csv",
    "generate --rows my": "my",
}


class Shells(InstalledTest):
    def setUp(self):
        super().setUp()
        self.share = self.install() / "share"
        (self.home / "my game.avf").touch()
        (self.home / "roster.csv").touch()

    def press_tab_in(self, shell, setup):
        keyboard, terminal = pty.openpty()
        process = subprocess.Popen(
            ["setsid", "--ctty", *shell],
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            cwd=self.home,
            env=self.env | {"TERM": "xterm"},
        )
        for cleanup in (lambda: os.close(keyboard), lambda: os.close(terminal), process.wait, process.kill):
            self.addCleanup(cleanup)
        answer, screen = self.home / "answer", bytearray()

        def enter(keys):
            def answered():
                while select.select([keyboard], [], [], 0)[0]:
                    screen.extend(os.read(keyboard, 4096))
                return answer.exists() and answer.read_text().splitlines()

            answer.unlink(missing_ok=True)
            os.write(keyboard, f"{keys}\n".encode())
            return eventually(answered, lambda: f"the shell, which shows {screen.decode()}")[-1]

        enter(f"{setup}; echo ready >answer")
        for typed, completed in CASES.items():
            with self.subTest(typed):
                # Ctrl+A goes back to the start of the line, so that it is printed and not run.
                self.assertEqual(enter(f"trowel {typed}\t\x01>answer printf '%s\\n' "), completed)

    def test_bash(self):
        self.press_tab_in(["bash", "--norc"], f". {self.share}/bash-completion/completions/trowel")

    def test_zsh(self):
        setup = f"bindkey -e; fpath+={self.share}/zsh/site-functions; autoload compinit; compinit -u"
        self.press_tab_in(["zsh", "--no-rcs"], setup)

    def test_fish(self):
        script = self.share / "fish/vendor_completions.d/trowel.fish"
        for typed, completed in CASES.items():
            with self.subTest(typed):
                command = f"source {script}; complete --do-complete 'trowel {typed}'"
                offered = self.output("fish", "--no-config", "--command", command, env=self.env).splitlines()
                self.assertEqual(offered, [] if typed.endswith(f" {completed}") else [completed])
