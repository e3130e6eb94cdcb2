"""What cmake --install and the .deb give, used from somewhere else."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from support.program import GAMES, PROGRAM, ROOT, ProgramTest

BUILD = Path(PROGRAM).parent
SHIPPED = [
    "bin/trowel",
    "share/applications/trowel.desktop",
    "share/icons/hicolor/scalable/apps/trowel.svg",
    "share/man/man6/trowel.6",
    "share/doc/trowel/ArchDigHelp.html",
    "share/doc/trowel/ArchDigHelp.es.html",
    "include/trowel/game.hpp",
]


class Install(ProgramTest):
    def output(self, *command):
        done = subprocess.run(list(map(str, command)), cwd=self.home, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, done.stdout + done.stderr)
        return done.stdout

    def test_the_installed_program_and_library_work(self):
        prefix = self.home / "prefix"
        self.output("cmake", "--install", BUILD, "--prefix", prefix)
        self.assertEqual([name for name in SHIPPED if not (prefix / name).is_file()], [])
        self.assertRegex(self.output(prefix / "bin/trowel", "--version"), r"^trowel \d+\.\d+\.\d+\n$")

        prefixes = f"{prefix};{os.environ.get('CONDA_PREFIX', '')}"
        source = ROOT / "tests/package/consumer"
        self.output("cmake", "-GNinja", "-S", source, "-B", "other", f"-DCMAKE_PREFIX_PATH={prefixes}")
        self.output("cmake", "--build", "other")
        self.assertEqual(
            self.output(self.home / "other/consumer"),
            "5 x 5 holds at most 12 bombs: fewer than half of the cells\nwon\n",
        )
        self.assertRegex(
            self.output(self.home / "other/reader", GAMES / "arbiter.avf"),
            "^扫雷 Ann won in 2340 ms\ncolumn 2: .*1-1 pattern.*\n3 bombs\n$",
        )

    def test_the_man_page_names_every_subcommand(self):
        listing = self.trowel("--help").stdout.lower().split("subcommands:")[1]
        names = [line.split()[0] for line in listing.splitlines() if line[:3].strip() and line[:2] == "  "]
        page = (BUILD / "trowel.6").read_text()
        self.assertIn("generate", names)
        self.assertEqual([name for name in names if f"\n.B {name}" not in page], [])

    @unittest.skipIf(not shutil.which("dpkg-shlibdeps") or "CONDA_PREFIX" in os.environ, "needs Debian")
    def test_the_deb_holds_everything_and_names_its_libraries(self):
        self.output("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.home)
        [package] = self.home.glob("trowel_*.deb")
        contents = self.output("dpkg-deb", "--contents", package)
        self.assertEqual([name for name in SHIPPED if f"./usr/{name}\n" not in contents], [])
        self.assertIn("libglfw3", self.output("dpkg-deb", "--field", package, "Depends"))
