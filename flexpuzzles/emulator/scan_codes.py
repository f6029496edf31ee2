"""What a PS/2 keyboard sends, in scan code set 2, for each key by its name in a key script."""

import math

from flexpuzzles.errors import UserError

REPEAT_DELAY_SECONDS = 0.5
REPEATS_PER_SECOND = 10.9

_EXTENDED = 0xE0
_RELEASE = 0xF0


def _row(names: str, codes: str, prefix: bytes = b"") -> dict[str, bytes]:
    pairs = zip(names.split(), bytes.fromhex(codes), strict=True)
    return {name: prefix + bytes([code]) for name, code in pairs}


_E0 = bytes([_EXTENDED])

MAKE_CODES = {
    **_row("up down left right kpenter /", "75 72 6B 74 5A 4A", _E0),
    **_row("enter + - * .", "5A 79 7B 7C 71"),
    **_row("0 1 2 3 4 5 6 7 8 9", "45 16 1E 26 25 2E 36 3D 3E 46"),
    **_row("kp0 kp1 kp2 kp3 kp4 kp5 kp6 kp7 kp8 kp9", "70 69 72 7A 6B 73 74 6C 75 7D"),
    # The project's own games ignore the rest.
    **_row("a b c d e f g h i j k l m", "1C 32 21 23 24 2B 34 33 43 3B 42 4B 3A"),
    **_row("n o p q r s t u v w x y z", "31 44 4D 15 2D 1B 2C 3C 2A 1D 22 35 1A"),
    **_row("f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 f11 f12", "05 06 04 0C 03 0B 83 0A 01 09 78 07"),
    **_row("escape space tab backspace capslock numlock scrolllock", "76 29 0D 66 58 77 7E"),
    **_row("lshift rshift lctrl lalt", "12 59 14 11"),
    **_row("grave minus equals leftbracket rightbracket backslash", "0E 4E 55 54 5B 5D"),
    **_row("semicolon apostrophe comma period slash", "4C 52 41 49 4A"),
    **_row("insert delete home end pageup pagedown rctrl ralt", "70 71 6C 69 7D 7A 14 11", _E0),
}
"""The signs `+`, `-`, `*`, `/` and `.` are the keypad's."""


def make_code(key: str) -> bytes:
    """What is sent when `key` goes down, and again each time that it repeats."""
    if key not in MAKE_CODES:
        raise UserError(
            f"there is no key {key!r}; the games use up, down, left, right, enter, 0 to 9, "
            "kp0 to kp9, +, -, *, / and ."
        )
    return MAKE_CODES[key]


def number(key: str) -> int:
    """The make code as the WebAssembly takes it: 0x5A, or 0xE075."""
    return int.from_bytes(make_code(key), "big")


def break_code(key: str) -> bytes:
    """What is sent when `key` comes up."""
    code = make_code(key)
    return code[:-1] + bytes([_RELEASE]) + code[-1:]


def repeats(held_seconds: float) -> int:
    """How often a key that has been down for so long has sent its make code again."""
    return max(0, math.floor((held_seconds - REPEAT_DELAY_SECONDS) * REPEATS_PER_SECOND) + 1)
