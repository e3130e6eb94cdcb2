"""A virtual display whose screen can be read from a file."""

import contextlib
import ctypes
import mmap
import os
import struct
import subprocess
import tempfile
from pathlib import Path


class Display:
    def __init__(self, width=1400, height=1000):
        self.width, self.height = width, height
        self.folder = tempfile.TemporaryDirectory(prefix="trowel-screen-")
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{width}x{height}x24", "-br"]
            + ["-nolisten", "tcp", "-noreset", "-nocursor", "-fbdir", self.folder.name],
            pass_fds=[writer],
            stderr=subprocess.DEVNULL,
        )
        os.close(writer)
        with os.fdopen(reader) as numbers:
            self.name = ":" + numbers.readline().strip()
        with open(Path(self.folder.name) / "Xvfb_screen0", "rb") as file:
            self.screen = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)

    def colour(self, x, y):
        """Such as "ff8000"."""
        at = len(self.screen) + 4 * (x + (y - self.height) * self.width)
        return self.screen[at : at + 3][::-1].hex()

    def press_close_button(self, window):
        """Sends what a window manager would, for which xdotool has no command."""
        xlib, client_message = ctypes.CDLL("libX11.so.6"), 33
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display, window = ctypes.c_void_p(xlib.XOpenDisplay(self.name.encode())), int(window)
        protocols, delete = (xlib.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
        event = struct.pack("iLiPLLil", client_message, 0, 0, 0, window, protocols, 32, delete).ljust(192, b"\0")
        xlib.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), event)
        xlib.XCloseDisplay(display)

    @contextlib.contextmanager
    def dead_manager_and_stalled_clipboard(self):
        """Leaves the mark of a window manager that has gone, and owns the clipboard without ever answering."""
        xlib, window_type = ctypes.CDLL("libX11.so.6"), 33
        xlib.XOpenDisplay.restype = ctypes.c_void_p
        display = ctypes.c_void_p(xlib.XOpenDisplay(self.name.encode()))
        root = xlib.XDefaultRootWindow(display)
        gone, owner = (xlib.XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0) for _ in range(2))
        mark, clipboard = (xlib.XInternAtom(display, name, 0) for name in (b"_NET_SUPPORTING_WM_CHECK", b"CLIPBOARD"))
        xlib.XChangeProperty(display, root, mark, window_type, 32, 0, ctypes.byref(ctypes.c_long(gone)), 1)
        xlib.XDestroyWindow(display, gone)
        xlib.XSetSelectionOwner(display, clipboard, owner, 0)
        xlib.XSync(display, 0)
        try:
            yield
        finally:
            xlib.XDeleteProperty(display, root, mark)
            xlib.XCloseDisplay(display)

    def copy(self, text):
        """Returns the process that owns the clipboard, which the caller ends."""
        command = ["xclip", "-quiet", "-selection", "clipboard", "-display", self.name]
        owner = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
        owner.stdin.write(text)
        owner.stdin.close()
        owner.stderr.readline()
        return owner

    def close(self):
        self.server.terminate()
        self.server.wait()
        self.screen.close()
        self.folder.cleanup()
