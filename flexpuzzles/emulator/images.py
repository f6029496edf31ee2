"""Frames as PNG and GIF files."""

import warnings
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import BinaryIO

from PIL import Image, PngImagePlugin

from flexpuzzles import output_file
from flexpuzzles.emulator.machine import Frame

PALETTE = [tuple(255 * (colour >> bit & 1) for bit in (2, 1, 0)) for colour in range(8)]

_MARK = "Made by flexpuzzles"
_LONGEST_GIF_FRAME_MS = 655_350


def write_png(file: BinaryIO, frame: Frame) -> None:
    notes = PngImagePlugin.PngInfo()
    notes.add_text("comment", _MARK)
    _image(frame).save(file, "PNG", pnginfo=notes, optimize=True)


def write_gif(file: BinaryIO, frames: Sequence[Frame], milliseconds: Sequence[int]) -> None:
    """An endless loop, which shows each frame for its own time."""
    times = [min(time, _LONGEST_GIF_FRAME_MS) for time in milliseconds]
    first, *rest = map(_image, frames)
    duration = times if rest else times[0]
    first.save(
        file, "GIF", save_all=True, append_images=rest, duration=duration, loop=0, comment=_MARK
    )


def replacing(path: Path) -> AbstractContextManager[BinaryIO]:
    """A file that becomes `path` once it is whole. It may replace only a picture made here."""
    return output_file.replacing(path, _made_here)


def _made_here(path: Path) -> bool:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            with Image.open(path, formats=("PNG", "GIF")) as image:
                return image.info.get("comment") in (_MARK, _MARK.encode())
    except (OSError, ValueError, Image.DecompressionBombError):
        return path.stat().st_size == 0


def _image(frame: Frame) -> Image.Image:
    image = Image.fromarray(frame)
    image.putpalette([level for colour in PALETTE for level in colour])
    return image
