"""Bytes to text, for every file that a user gives."""

import math
import re

from charset_normalizer import CharsetMatch, from_bytes

ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252", "latin_1", "utf_16_le", "utf_16_be"]


def as_text(data: bytes) -> CharsetMatch:
    """The best reading of `data`: `str()` gives the text, and `.encoding` its codec's name."""
    # The library's own ranking is for prose. It takes a sparse grid for noise, or for Chinese.
    return max(from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf), key=_rank)


def _rank(reading: CharsetMatch) -> tuple[float, int]:
    """Its share of digits, points and line ends; then its place in `ENCODINGS`."""
    share = len(re.findall("[0-9.\r\n]", str(reading))) / (len(str(reading)) or 1)
    return share, -ENCODINGS.index(reading.encoding)
