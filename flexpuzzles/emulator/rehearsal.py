"""A short play of a core, which shows translate/loops.py what moves in it.

Only speed depends on this. Whatever is left out here still runs exactly, a clock at a time.
"""

import numpy as np

from flexpuzzles.emulator.scan_codes import number
from flexpuzzles.emulator.translate.plan import SPAN, Samples
from flexpuzzles.emulator.wasm import Instance, load

LOOK = "look"
"""Among the keys: take samples all through a frame."""

_SUDOKU = "look 1 right down 5 look"
_HANOI = "look right right 3 right right look"
_NAMES = "look enter up up look"
_SCENES = {
    "sudoku_core": [_SUDOKU],
    "hanoi_core": [_HANOI],
    "names_core": [_NAMES],
    "puzzles_core": [LOOK, f"1 {_SUDOKU}", f"2 {_HANOI}", f"3 {_NAMES}"],
}
"""For each game in a core, the keys that play it from a reset."""
_ANY_GAME = "look enter space right 1 look"

_LINE_CLOCKS, _FRAME_CLOCKS = 800, 420_000
_GAP_SPANS = 28  # with the span that is sampled, a prime: no shorter cycle hides in the gaps
_LOOK_SAMPLES = _FRAME_CLOCKS // ((_GAP_SPANS + 1) * SPAN)
_QUARTER_BIT_CLOCKS = 378  # as quick as a keyboard may be
_UNTIL_IDLE, _UNTIL_SENT = 1, 2


def rehearse(entity: str, binary: bytes) -> list[Samples]:
    """Samples of each game, while no engine is at work."""
    core = Instance(load(binary, keep=False))
    core.call("set_keyboard_step", _QUARTER_BIT_CLOCKS)
    core.call("power_on")
    return [_scene(core, keys) for keys in _SCENES.get(entity, [_ANY_GAME])]


def _scene(core: Instance, keys: str) -> Samples:
    slots, rows = core.call("slots"), []
    core.call("reset")
    for key in keys.split():
        core.call("run", _LINE_CLOCKS)
        if key == LOOK:
            for _ in range(_LOOK_SAMPLES):
                address = core.call("sample", _GAP_SPANS * SPAN)
                rows.append(core.array(address, 3 * slots, np.uint32).reshape(3, slots).copy())
        else:
            core.call("key_down", number(key))
            core.call("key_up", number(key))
            core.call("run_until", _UNTIL_SENT, _FRAME_CLOCKS)
            core.call("run_until", _UNTIL_IDLE, 10 * _FRAME_CLOCKS)
    return Samples(*np.stack(rows, axis=1))
