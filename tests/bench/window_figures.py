"""Figures of the real window on a virtual display. They need Linux's /proc."""

import os
import statistics
import subprocess
import time
from contextlib import closing, contextmanager
from pathlib import Path

from support.display import Display

LAUNCHES = 15


class Stage(Display):
    """Any program is timed the same way: by what the screen shows."""

    def __init__(self):
        super().__init__()
        self.env = {"DISPLAY": self.name, "HOME": self.folder.name, "PATH": os.environ["PATH"]}
        self.env.update(GSETTINGS_BACKEND="memory", NO_AT_BRIDGE="1")

    def shows_a_picture(self):
        """A window's plain background is one colour; a drawn frame has more."""
        return len({self.colour(150, y) for y in range(0, 300, 3)}) > 1

    @contextmanager
    def running(self, command):
        """Gives the process and the seconds until its first frame was on screen."""
        while self.shows_a_picture():
            time.sleep(0.01)
        began = time.perf_counter()
        process = subprocess.Popen(command, env=self.env, stderr=subprocess.DEVNULL)
        try:
            while not self.shows_a_picture():
                if process.poll() is not None or time.perf_counter() - began > 30:
                    raise RuntimeError(f"{command[0]} drew nothing")
                time.sleep(0.001)
            yield process, time.perf_counter() - began
        finally:
            process.kill()
            process.wait()

    def click_the_board(self):
        subprocess.run(["xdotool", "mousemove", "400", "380", "click", "1"], env=self.env, check=True)


def megabytes(process):
    """Resident now, and at its peak."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return [int(status.split(field)[1].split()[0]) / 1024 for field in ("VmRSS:", "VmHWM:")]


def processor_milliseconds(process):
    threads = Path(f"/proc/{process.pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e6


def launch_milliseconds(display, programs):
    times = {name: [] for name in programs}
    for _ in range(LAUNCHES):
        for name, command in programs.items():
            with display.running(command) as (_, seconds):
                times[name].append(seconds * 1000)
    return {name: statistics.median(values) for name, values in times.items()}


def megabytes_in_play(display, trowel, side, mines):
    with display.running([trowel, "--rows", side, "--mines", mines]) as (process, _):
        time.sleep(1)
        display.click_the_board()
        time.sleep(3)
        return megabytes(process)


def measure(build):
    trowel = str(build / "trowel")
    with closing(Stage()) as display:
        programs = {"trowel": [trowel], "bare": [str(build / "bare_window")]}
        figures = launch_milliseconds(display, {**programs, "gnome": ["/usr/games/gnome-mines"]})
        with display.running([trowel, "--rows", "16"]) as (process, _):
            time.sleep(2)
            before = processor_milliseconds(process)
            time.sleep(5)
            figures["idle"] = processor_milliseconds(process) - before
        small = megabytes_in_play(display, trowel, "9", "10")
        large = megabytes_in_play(display, trowel, "1000", "100")
        figures["memory"] = max(more - less for more, less in zip(large, small))
        return figures
