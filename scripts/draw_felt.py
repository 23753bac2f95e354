#!/usr/bin/env python3
"""Draws static/img/nap.png: faint specks, tiled over a felt of any colour to give it a nap."""

import struct
import zlib
from pathlib import Path
from random import Random

SIZE = 64
SPECKS = ((0, 12), (0, 5), (255, 2), (255, 6))  # each is a grey and its opacity, out of 255


def chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def nap() -> bytes:
    random = Random(0)
    rows = b"".join(b"\0" + random.randbytes(SIZE // 4) for _ in range(SIZE))  # two bits a pixel
    return (
        b"\x89PNG\r\n\x1a\n"
        + chunk(b"IHDR", struct.pack(">IIBBBBB", SIZE, SIZE, 2, 3, 0, 0, 0))
        + chunk(b"PLTE", bytes(grey for grey, _ in SPECKS for _ in "rgb"))
        + chunk(b"tRNS", bytes(opacity for _, opacity in SPECKS))
        + chunk(b"IDAT", zlib.compress(rows))
        + chunk(b"IEND", b"")
    )


if __name__ == "__main__":
    (Path(__file__).parents[1] / "static/img/nap.png").write_bytes(nap())
