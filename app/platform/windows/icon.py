"""Wraps a PNG as a Windows icon: icon.py PNG ICO"""

import struct
import sys
from pathlib import Path

picture = Path(sys.argv[1]).read_bytes()
width, height = struct.unpack(">II", picture[16:24])
header = struct.Struct("<3H4B2H2I")
entry = header.pack(0, 1, 1, width % 256, height % 256, 0, 0, 1, 32, len(picture), header.size)
Path(sys.argv[2]).write_bytes(entry + picture)
