"""Which PS/2 key stands for each key of a laptop, in the window and on the web page.

A key goes by what it types, not by its place. So `*` is the keypad's, though it took Shift and 8.
Keys are named as a browser's `KeyboardEvent.key` names them, in lower case.
"""

from string import ascii_lowercase, digits

from flexpuzzles.emulator.scan_codes import number

_SAME = (*digits, *ascii_lowercase, *"+-*/.", *(f"f{n}" for n in (1, 2, 3, 4, 6, 7, 8, 9, 10)))
_NAMED = "enter escape tab backspace delete insert home end pageup pagedown".split()

KEYS = {
    **{key: key for key in (*_SAME, *_NAMED)},
    **{f"arrow{way}": way for way in ("up", "down", "left", "right")},
    " ": "space", "`": "grave", "=": "equals", "[": "leftbracket", "]": "rightbracket",
    "\\": "backslash", ";": "semicolon", "'": "apostrophe", ",": "comma",
}  # fmt: skip
"""To the names in a key script."""

SHORTCUTS = {"backspace": ".", "delete": ".", ",": ".", "ctrl+z": "-", "ctrl+y": "/"}
"""Erase, undo and redo in the project's own games. Many keypads type a comma for the point."""


def table(shortcuts: bool) -> dict[str, int]:
    """To the make codes, as numbers."""
    return {typed: number(key) for typed, key in (KEYS | SHORTCUTS if shortcuts else KEYS).items()}
