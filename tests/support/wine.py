"""Starts and stops the Wine of the prefix in WINEPREFIX: python3 -m support.wine start|stop"""

import os
import subprocess
import sys
from pathlib import Path

PREFIX = Path(os.environ["WINEPREFIX"])
BUILD = Path(os.environ["TROWEL_WINDOWS_BUILD"])


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def stop():
    if PREFIX.exists():
        subprocess.run(["wineserver", "--kill"], check=False)
        subprocess.run(["wineserver", "--wait"], check=True)


def start(display=""):
    """Left to start by themselves, Wine's services would hold a test's pipes open."""
    stop()
    PREFIX.mkdir(exist_ok=True)
    quiet = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.DEVNULL)
    for command in ["wineserver", "--persistent=600"], ["wine", "wineboot"]:
        subprocess.run(command, env=os.environ | {"DISPLAY": display}, check=True, **quiet)


if __name__ == "__main__":
    {"start": start, "stop": stop}[sys.argv[1]]()
