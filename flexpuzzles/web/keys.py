"""The keys that a page shows and takes."""

from collections.abc import Iterable
from typing import TypedDict

from flexpuzzles.emulator import laptop
from flexpuzzles.emulator.scan_codes import number
from rtl_py.keyboard.every_key import EXTENDED, SCAN_CODES

ARROWS = ("up", "left", "down", "right")
SIGNS = {"+": "plus", "-": "minus", "/": "slash", "*": "star"}
STANDARD = (*"1234567890", *SIGNS, *ARROWS, "enter")
"""What the `Keys` socket knows, by the names in a key script."""

_FACES = {"up": "↑", "left": "←", "down": "↓", "right": "→", "enter": "Enter"}
# The keys that no character stands for, by a game's name for them and `KeyboardEvent.code`.
_PLACES = {
    "lshift": "ShiftLeft", "rshift": "ShiftRight", "lctrl": "ControlLeft", "rctrl": "ControlRight",
    "lalt": "AltLeft", "ralt": "AltRight", "minus": "Minus", "period": "Period", "slash": "Slash",
    "capslock": "CapsLock", "numlock": "NumLock", "scrolllock": "ScrollLock",
    "kpenter": "NumpadEnter", "f5": "F5", "f11": "F11", "f12": "F12",
    **{f"kp{digit}": f"Numpad{digit}" for digit in range(10)},
}  # fmt: skip


class Button(TypedDict):
    code: int
    face: str
    caption: str
    label: str
    area: str


class Keyboard(TypedDict):
    """As in assets/types.d.ts."""

    typed: dict[str, int]
    placed: dict[str, int]
    buttons: list[Button]


def keyboard(captions: dict[str, str], watched: Iterable[str] = (), *, shortcuts: bool) -> Keyboard:
    """A button for each standard key in `captions`, and for each key that a game watches.

    Any other key is left to the browser.
    """
    buttons = {number(key): _standard(key, caption) for key, caption in captions.items()}
    placed = {}
    for key in watched:
        code = SCAN_CODES[key] & 0xFF | (0xE000 if SCAN_CODES[key] & EXTENDED else 0)
        face = key.capitalize()
        other = Button(code=code, face=face, caption="", label=face, area="")
        same = [_standard(name, "") for name in STANDARD if number(name) == code]
        buttons.setdefault(code, same[0] if same else other)
        if key in _PLACES:
            placed[_PLACES[key]] = code
    heard = {*buttons, number(".")} if "0" in captions else set(buttons)
    typed = {name: code for name, code in laptop.table(shortcuts).items() if code in heard}
    return Keyboard(typed=typed, placed=placed, buttons=list(buttons.values()))


def _standard(key: str, caption: str) -> Button:
    area = f"d{key}" if key.isdigit() else SIGNS.get(key, key)
    label = caption or (key if key in SIGNS else key.capitalize())
    return Button(
        code=number(key), face=_FACES.get(key, key), caption=caption, label=label, area=area
    )
