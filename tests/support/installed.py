"""Tests of what the build installs."""

import subprocess
from pathlib import Path

from support.program import PROGRAM, ProgramTest

BUILD = Path(PROGRAM).parent


class InstalledTest(ProgramTest):
    def output(self, *command, env=None):
        done = subprocess.run(list(map(str, command)), cwd=self.home, env=env, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def install(self):
        """Returns the prefix, which is on the PATH of self.env."""
        prefix = self.home / "prefix"
        self.output("cmake", "--install", BUILD, "--prefix", prefix)
        self.env["PATH"] = f"{prefix}/bin:{self.env['PATH']}"
        return prefix

    def make_deb(self):
        self.output("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.home)
        [package] = self.home.glob("trowel_*.deb")
        return package
