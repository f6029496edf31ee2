"""A short play of a core, which shows translate/loops.py what moves in it.

Only speed depends on this. Whatever is left out here still runs exactly, a clock at a time.
"""

import numpy as np

from flexpuzzles.emulator.scan_codes import number
from flexpuzzles.emulator.translate.plan import SPAN, Samples
from flexpuzzles.emulator.wasm import Instance, load

_SUDOKU = """look 1 right down 5 + + * 3 * - look enter down down enter
    reset GAME 2 down 7 + + right right 4 reset GAME 4 1 right 1 enter enter"""
_HANOI = """look right right 3 right right look
    reset GAME 1 1 3 + 1 enter reset GAME 4 right right reset GAME 5 right right right up"""
_NAMES = "look enter up up look up left enter"
_SCRIPTS = {
    "sudoku_core": _SUDOKU.replace("GAME", ""),
    "hanoi_core": _HANOI.replace("GAME", ""),
    "names_core": _NAMES,
    "puzzles_core": "look down "
    + " ".join(
        f"reset GAME {game}".replace("GAME", key)
        for key, game in zip("123", (_SUDOKU, _HANOI, _NAMES), strict=True)
    ),
}
"""Keys, each followed by a few samples; `look`, for samples all through a frame; and `reset`."""
_ANY_GAME = "look enter space right down left up 1 look"

_LINE_CLOCKS, _FRAME_CLOCKS = 800, 420_000
_GAP_SPANS = 28  # with the span that is sampled, a prime: no shorter cycle hides in the gaps
_LOOK_SAMPLES = _FRAME_CLOCKS // ((_GAP_SPANS + 1) * SPAN)
_KEY_SAMPLES = 40
_QUARTER_BIT_CLOCKS = 160  # a hurried keyboard
_UNTIL_SENT = 2


def rehearse(entity: str, binary: bytes) -> Samples:
    """Samples from between the keys."""
    core = Instance(load(binary, keep=False))
    slots, rows = core.call("slots"), []

    def sample() -> None:
        address = core.call("sample", _GAP_SPANS * SPAN)
        rows.append(core.array(address, 3 * slots, np.uint32).reshape(3, slots).copy())

    core.call("set_keyboard_step", _QUARTER_BIT_CLOCKS)
    core.call("power_on")
    for word in _SCRIPTS.get(entity, _ANY_GAME).split():
        if word == "reset":
            core.call("reset")
            continue
        if word != "look":
            core.call("key_down", number(word))
            core.call("key_up", number(word))
            core.call("run_until", _UNTIL_SENT, _FRAME_CLOCKS)
            for _ in range(3 * _LOOK_SAMPLES):
                if not core.call("busy"):
                    break
                sample()
        core.call("run", 4 * _LINE_CLOCKS)
        for _ in range(_LOOK_SAMPLES if word == "look" else _KEY_SAMPLES):
            sample()
    return Samples(*np.stack(rows, axis=1))
