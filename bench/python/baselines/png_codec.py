"""A minimal PNG codec, because importing Pillow would add to the baselines' start-up time."""

import struct
import zlib

import numpy as np


def read_png(path):
    """Returns the RGBA pixels of a file with a palette and unfiltered rows."""
    chunks = {}
    with open(path, "rb") as file:
        file.seek(8)
        while head := file.read(8):
            chunks[head[4:]] = file.read(int.from_bytes(head[:4], "big") + 4)[:-4]
    width, height = struct.unpack_from(">II", chunks[b"IHDR"])
    indices = np.frombuffer(zlib.decompress(chunks[b"IDAT"]), np.uint8).reshape(height, width + 1)[:, 1:]
    palette = np.frombuffer(chunks[b"PLTE"], np.uint8).reshape(-1, 3)
    return np.insert(palette, 3, 255, axis=1)[indices]


def write_png(path, pixels):
    """Writes `pixels`, which are rows of gray levels or of RGBA values."""
    height, width = pixels.shape[:2]
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", width, height, 8, 0 if pixels.ndim == 2 else 6),
        b"IDAT": zlib.compress(b"".join(b"\0" + row.tobytes() for row in pixels)),
        b"IEND": b"",
    }
    with open(path, "wb") as file:
        file.write(b"\x89PNG\r\n\x1a\n")
        for kind, data in chunks.items():
            file.write(struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data)))
