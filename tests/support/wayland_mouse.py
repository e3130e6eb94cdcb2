"""A mouse for a headless compositor: a client of the wlr-virtual-pointer protocol, in Wayland's wire format."""

import socket
import struct
import time

DISPLAY, REGISTRY, MANAGER, POINTER = 1, 2, 3, 4
INTERFACE = b"zwlr_virtual_pointer_manager_v1\0"
LEFT_BUTTON = 0x110


class WaylandMouse:
    def __init__(self, path):
        self.socket = socket.socket(socket.AF_UNIX)
        self.socket.connect(str(path))
        self.send(DISPLAY, 1, REGISTRY)  # get_registry
        name = next(body[:4] for body in iter(self.receive, None) if INTERFACE in body)
        # bind; the interface's name needs no padding, being 32 bytes long
        self.send(REGISTRY, 0, *struct.unpack("I", name), len(INTERFACE), *struct.unpack("8I", INTERFACE), 1, MANAGER)
        self.send(MANAGER, 0, 0, POINTER)  # create_virtual_pointer, on any seat

    def send(self, target, request, *words):
        self.socket.sendall(struct.pack(f"IHH{len(words)}I", target, request, 8 + 4 * len(words), *words))

    def receive(self):
        _, _, size = struct.unpack("IHH", self.socket.recv(8, socket.MSG_WAITALL))
        return self.socket.recv(size - 8, socket.MSG_WAITALL)

    def click(self, place, screen):
        """At a pixel of a screen of that size."""
        now = int(time.monotonic() * 1000) % 2**32
        motion_absolute, button, frame = 1, 2, 4
        for request, *words in (motion_absolute, *place, *screen), (button, LEFT_BUTTON, 1), (button, LEFT_BUTTON, 0):
            self.send(POINTER, request, now, *words)
            self.send(POINTER, frame)

    def close(self):
        self.socket.close()
