"""A short play of a core, which shows translate/loops.py what moves in it.

Only speed depends on this. Whatever is left out here still runs exactly, a clock at a time.
"""

import numpy as np
from numpy.typing import NDArray

from flexpuzzles.emulator.scan_codes import number
from flexpuzzles.emulator.translate.loops import SPAN, Samples
from flexpuzzles.emulator.wasm import Instance, load

LOOK = "look"
"""Among the keys: take samples all through a frame."""

_SUDOKU = "look 2 5 right look"
_HANOI = "look 3 up up up up up up look"
_NAMES = "look enter up up look"
_SCENES = {
    "sudoku_core": [("", _SUDOKU)],
    "hanoi_core": [("", _HANOI)],
    "names_core": [("", _NAMES)],
    "puzzles_core": [("1", _SUDOKU), ("2", _HANOI), ("3", _NAMES), ("", "look down up")],
}
"""For each game in a core: the keys that reach it from a reset, and those that play it."""
_ANY_GAME = [("", "look enter space right 1 look")]

_LINE_CLOCKS, _FRAME_CLOCKS = 800, 420_000
_GAP_SPANS = 26  # with the span that is sampled, this shares no factor with a line's 50
_LOOK_SAMPLES = _FRAME_CLOCKS // ((_GAP_SPANS + 1) * SPAN)
_FEWEST_BUSY_SAMPLES = 50  # less work than this is not worth a loop
_QUARTER_BIT_CLOCKS = 378  # as quick as a keyboard may be
_UNTIL_SENT = 2


def rehearse(entity: str, binary: bytes) -> list[list[Samples]]:
    """For each scene, samples at rest and, if an engine worked for long, samples of that."""
    core = Instance(load(binary, keep=False))
    core.call("set_keyboard_step", _QUARTER_BIT_CLOCKS)
    core.call("power_on")
    core.call("run", _LINE_CLOCKS)
    return [_scene(core, *scene) for scene in _SCENES.get(entity, _ANY_GAME)]


def _scene(core: Instance, way_in: str, play: str) -> list[Samples]:
    slots = core.call("slots")
    resting, busy = [], []

    def sample() -> NDArray[np.uint32]:
        address = core.call("sample", _GAP_SPANS * SPAN)
        return core.array(address, 2 * slots, np.uint32).reshape(2, slots).copy()

    core.call("reset")
    for key in way_in.split():
        _press(core, key)
    core.call("run", _LINE_CLOCKS)
    for word in play.split():
        if word == LOOK:
            resting += [sample() for _ in range(_LOOK_SAMPLES)]
            continue
        _press(core, word)
        for _ in range(10 * _LOOK_SAMPLES):
            if not core.call("busy"):
                break
            busy.append(sample())
    kinds = [resting, busy] if len(busy) >= _FEWEST_BUSY_SAMPLES else [resting]
    return [Samples(*np.stack(rows, axis=1)) for rows in kinds]


def _press(core: Instance, key: str) -> None:
    core.call("key_down", number(key))
    core.call("key_up", number(key))
    core.call("run_until", _UNTIL_SENT, _FRAME_CLOCKS)
