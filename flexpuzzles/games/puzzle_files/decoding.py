"""From bytes to numbered lines, in bounded memory and without waiting for more than a line."""

import codecs
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from .results import Unreadable

MAX_LINE = 1_000_000

_HEAD = 4096
_BOMS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_NOT_TEXT = {
    (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"): "a workbook, a document or a zip archive; "
    "save it as CSV or plain text, or unpack it",
    (b"\x1f\x8b", b"\xfd7zXZ", b"BZh9", b"7z\xbc\xaf"): "compressed; unpack it first",
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8"): "a picture, not text",
    (b"%PDF-", b"{\\rtf"): "a PDF or RTF document; save it as plain text",
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")
_LINE_END = re.compile("\r\n|[\r\n\u2028\u2029]")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_WINDOWS_1252 = {0xDC00 + b: bytes([b]).decode("cp1252", "replace") for b in range(128, 256)}


def decode(blocks: Iterator[bytes]) -> Iterator[str]:
    """Yield the text in `blocks`. Bytes that are not UTF-8 are taken as Windows-1252."""
    head = b""
    for block in blocks:
        head += block
        if len(head) >= _HEAD or (len(head) >= 8 and (b"\n" in head or b"\r" in head)):
            break
    if not head:
        raise Unreadable("the input is empty")
    for magic, kind in _NOT_TEXT.items():
        if head.startswith(magic):
            raise Unreadable(f"this file is {kind}")
    encoding = _encoding(head[:_HEAD])
    errors = "surrogateescape" if encoding == "utf-8" else "replace"
    decoder = codecs.getincrementaldecoder(encoding)(errors)
    first = decoder.decode(head).removeprefix("\ufeff")
    sample = first[:_HEAD]
    if len(_CONTROL.findall(sample)) * 32 > len(sample):
        raise Unreadable("this is binary data, not text")
    for text in chain([first], map(decoder.decode, blocks)):
        yield text.translate(_WINDOWS_1252) if _STRAY_BYTE.search(text) else text
    if decoder.decode(b"", final=True):
        yield "\ufffd"


def _encoding(head: bytes) -> str:
    for mark, encoding in _BOMS.items():
        if head.startswith(mark):
            return encoding
    # With no mark, UTF-16 shows by the zero byte of each ASCII character.
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) * 16 <= len(head):
        return "utf-8"
    # The rulings of a box-drawn grid have a zero byte on the other side, so ask the line ends.
    pairs = [head[at : at + 2] for at in range(0, len(head), 2)]
    little = pairs.count(b"\n\0") + pairs.count(b"\r\0")
    big = pairs.count(b"\0\n") + pairs.count(b"\0\r")
    return "utf-16-le" if (little, odd) > (big, even) else "utf-16-be"


def split_lines(texts: Iterable[str]) -> Iterator[tuple[int, str | None]]:
    """Yield each line with its number. A line longer than `MAX_LINE` comes as None."""
    number, size = 1, 0
    parts: list[str] = []
    after_return = False
    for text in filter(None, texts):
        *ended, rest = _LINE_END.split(text.removeprefix("\n") if after_return else text)
        after_return = text.endswith("\r")
        for end in ended:
            yield number, "".join([*parts, end]) if size + len(end) <= MAX_LINE else None
            number, size, parts = number + 1, 0, []
        size += len(rest)
        if size <= MAX_LINE:
            parts.append(rest)
    if size:
        yield number, "".join(parts) if size <= MAX_LINE else None
