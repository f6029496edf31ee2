"""The faster form of a core, against the netlist as GHDL wrote it."""

import numpy as np

from flexpuzzles.boards.shipped import shipped_design
from flexpuzzles.emulator import Machine, build


def play(machine):
    """Make a game, change it and reset it. Gives the pictures, and the clock at which each came."""
    seen = []
    for keys in (["2"], ["right", "5", "+", "+"], ["enter", "down"]):
        machine.press(*keys)
        machine.wait_idle()
        seen.append((machine.frame(), machine.clocks))
    machine.reset()
    seen.append((machine.frame(), machine.clocks))
    return zip(*seen, strict=True)


def test_a_game_is_the_same_with_and_without_the_rewrite(tmp_path, monkeypatch):
    pictures, clocks = play(Machine("sudoku_core"))
    monkeypatch.setenv("FLEXPUZZLES_CACHE", str(tmp_path))
    monkeypatch.setattr(build, "_on_change", lambda verilog, entity: None)
    plain_pictures, plain_clocks = play(Machine("sudoku_core", design=shipped_design()))
    assert clocks == plain_clocks
    assert np.array_equal(pictures, plain_pictures)
    assert len({picture.tobytes() for picture in pictures}) == 4
