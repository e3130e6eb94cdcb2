"""A headless Wayland compositor, sway, with one screen, a mouse and sockets of its own."""

import json
import os
import pwd
import subprocess
import tempfile
import time
from pathlib import Path

from support.wayland_mouse import WaylandMouse
from support.window import PATIENCE_SECONDS

# A window floats at the size that it asks for: sway neither tiles it nor holds it to the screen.
CONFIG = """
xwayland disable
swaybg_command -
output HEADLESS-1 resolution {}x{} scale {}
floating_maximum_size -1 x -1
for_window [title=".*"] floating enable, border none
"""


def eventually(find, what):
    """Returns the first true value that `find` gives."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := find()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what() if callable(what) else what}")
        time.sleep(0.05)
    return found


class Compositor:
    def __init__(self, width, height, scale):
        self.folder = tempfile.TemporaryDirectory(prefix="trowel-sway-")
        folder = Path(self.folder.name)
        config, log = folder / "config", folder / "log"
        config.write_text(CONFIG.format(width, height, scale))
        config.chmod(0o644)
        account = {}
        # sway does not run as root.
        if os.geteuid() == 0:
            nobody = pwd.getpwnam("nobody")
            os.chown(folder, nobody.pw_uid, nobody.pw_gid)
            account = {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        self.control = folder / "control"
        env = {"PATH": os.environ["PATH"], "XDG_RUNTIME_DIR": folder, "SWAYSOCK": self.control}
        env.update(WLR_BACKENDS="headless", WLR_RENDERER="pixman", WLR_LIBINPUT_NO_DEVICES="1")
        with log.open("w") as errors:
            self.server = subprocess.Popen(["sway", "--config", config], env=env, stderr=errors, **account)
        self.mouse = None
        try:
            eventually(self.control.exists, lambda: f"sway, which said: {log.read_text()}")
            [socket] = eventually(lambda: list(folder.glob("wayland-?")), "sway's socket")
            eventually(lambda: self.ask("--type", "get_outputs"), "sway's screen")
            # GLFW 3.3 crashes on a seat that has no pointer.
            self.mouse = WaylandMouse(socket)
            eventually(lambda: self.ask("--type", "get_inputs"), "the mouse")
        except BaseException:
            self.close()
            raise
        self.env = {"XDG_RUNTIME_DIR": str(folder), "WAYLAND_DISPLAY": socket.name, "XDG_SESSION_TYPE": "wayland"}

    def ask(self, *args):
        command = ["swaymsg", "--socket", self.control, "--raw", *args]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)

    def windows(self):
        def below(node):
            found = [node] if "pid" in node else []
            return found + [window for child in node["nodes"] + node["floating_nodes"] for window in below(child)]

        return below(self.ask("--type", "get_tree"))

    def press_close_button(self, window):
        self.ask(f"[con_id={window['id']}] kill")

    def close(self):
        if self.mouse:
            self.mouse.close()
        self.server.terminate()
        self.server.wait()
        self.folder.cleanup()
