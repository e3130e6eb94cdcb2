"""Takes a picture of every screen, to be looked at. It needs ImageMagick.

cd tests; python3 -m window.tour FOLDER [SETTING=VALUE...]

The settings are those of settings.json, such as theme=dark, language=es or interface_percent=150.
language=padded is the test language. The window is at its smallest, where anything that can be clipped is.
"""

import gettext
import io
import subprocess
import sys
import time
import unittest
from pathlib import Path

from support.program import ROOT
from support.tour import Tour
from support.window import WindowTest

FOLDER = Path(sys.argv[1]).resolve()
PAIRS = (argument.split("=") for argument in sys.argv[2:])
SETTINGS = {name: int(value) if value.isdigit() else value for name, value in PAIRS}
LANGUAGE = SETTINGS.pop("language", "en")


def catalogue():
    source = ROOT / f"assets/po/{LANGUAGE}.po"
    if not source.exists():
        return gettext.NullTranslations()
    return gettext.GNUTranslations(io.BytesIO(subprocess.check_output(["msgfmt", "-o", "-", source])))


class Pictures(Tour, WindowTest):
    screen = (1700, 1250)
    settings = SETTINGS
    translations = catalogue()

    def launch(self, *args):
        super().launch(*args, "--language", LANGUAGE)

    def named(self, label, frame):
        known = getattr(self.translations, "_catalog", {})
        spelt = [text for key, text in known.items() if isinstance(key, str) and key.split("\x04")[-1] == label]
        padded = (name for name in frame["widgets"] if name.strip("[]~ ") == label)
        return next((name for name in (label, *spelt, *padded) if name in frame["widgets"]), label)

    def visit(self, name):
        self.put_pointer_away()
        self.settle()
        time.sleep(0.4)  # For the fades.
        subprocess.run(["import", "-window", self.window, FOLDER / f"{name}.png"], env=self.env, check=True)


if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    unittest.main(argv=sys.argv[:1])
