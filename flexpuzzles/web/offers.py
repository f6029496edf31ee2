"""What a page says and knows about each core that it offers."""

import base64
from collections.abc import Callable
from typing import TypedDict

from flexpuzzles.web.keys import ARROWS, STANDARD, Keyboard, keyboard
from rtl_py.games import GAMES
from rtl_py.plug import Game, asked_by, watched_by

Legend = list[tuple[list[str], str]]
"""Lines of key caps, each with what they do."""


class Offer(TypedDict):
    """As in assets/types.d.ts."""

    name: str
    label: str
    about: str
    legend: Legend
    keyboard: Keyboard
    toOwnPuzzle: list[str] | None
    readable: bool
    wasm: str


_RUNNING = (
    "This is the chip's own logic, clock by clock: the VHDL of {name}, {what}, synthesised to a "
    "netlist and compiled to WebAssembly. Keys go in at its PS/2 pins, and the picture comes from "
    "its VGA pins."
)
_MOVE: Legend = [(["←", "↑", "↓", "→"], "move"), (["Enter"], "choose, or open the menu")]
_SUDOKU: Legend = [
    (["1-9"], "write a digit, or choose"),
    (["0", "Backspace"], "erase"),
    (["+"], "hint; again to reveal"),
]
_EXTRAS: Legend = [
    (["*"], "pencil marks"),
    (["-", "Ctrl+Z"], "undo"),
    (["/", "Ctrl+Y"], "redo"),
]
_HANOI: Legend = [(["1", "2", "3"], "take or put at peg A, B or C"), (["+"], "hint")]
_NAMES: Legend = [
    (["↑", "↓"], "faster, slower"),
    (["←", "→"], "pause, step"),
    (["Enter"], "start, or open the menu"),
]

_STEERING = dict.fromkeys((*ARROWS, "enter"), "")
_COURSE = dict.fromkeys("123456789", "") | {"0": "Erase", "+": "Hint"} | _STEERING
_FULL = _COURSE | {"-": "Undo", "/": "Redo", "*": "Pencil"}
# The legend, and the keypad's captions.
_KEYS = {
    "puzzles": (_MOVE + _SUDOKU + _EXTRAS, _FULL),
    "sudoku": (_MOVE + _SUDOKU, _COURSE),
    "hanoi": (_MOVE + _HANOI, dict.fromkeys("123456", "") | {"+": "Hint"} | _STEERING),
    "names": (_NAMES, _STEERING),
}
_TO_OWN_PUZZLE = {"puzzles": ["1", "4"], "sudoku": ["4"]}


def everything(binary: Callable[[str], bytes]) -> list[Offer]:
    """The full edition, and then each course edition. `binary` gives a core's WebAssembly."""
    names = ("puzzles_core", *(f"{game.name}_core" for game in GAMES))
    return [shipped(name, binary(name)) for name in names]


def shipped(name: str, wasm: bytes) -> Offer:
    """One of the project's cores."""
    game, full = name.removesuffix("_core"), name == "puzzles_core"
    what = "with all the games" if full else "the course edition, made for a FLEX 10K20"
    legend, captions = _KEYS.get(game, (_MOVE, dict.fromkeys(STANDARD, "")))
    return Offer(
        name=name,
        label="Full edition" if full else game.capitalize(),
        about=_RUNNING.format(name=name, what=what),
        legend=legend,
        keyboard=keyboard(captions, shortcuts=True),
        toOwnPuzzle=_TO_OWN_PUZZLE.get(game),
        readable=True,
        wasm=base64.b64encode(wasm).decode(),
    )


def own(game: Game, wasm: bytes) -> Offer:
    """A user's game, with the keys that it has ports for."""
    name = f"{game.name}_core"
    standard = STANDARD if {"key", "pressed"} & set(asked_by(game.block)) else ()
    keys = keyboard(dict.fromkeys(standard, ""), watched_by(game.block), shortcuts=False)
    faces = [button["face"] for button in keys["buttons"]]
    caps = ["0-9", *faces[10:]] if standard else faces
    return Offer(
        name=name,
        label=game.name,
        about=_RUNNING.format(name=name, what="generated from MyHDL"),
        legend=[(caps, "")] if caps else [],
        keyboard=keys,
        toOwnPuzzle=None,
        readable=False,
        wasm=base64.b64encode(wasm).decode(),
    )
