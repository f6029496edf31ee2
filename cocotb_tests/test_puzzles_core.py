"""The switch between the games. tests/test_launcher.py plays them all, and reads the pixels."""

from cocotb_tests.framework import Bench
from flexpuzzles.testing.keyboard_model import HURRIED_HZ, Keyboard

bench = Bench("puzzles_core", replay_clocks=3000)


@bench.case
async def test_only_the_chosen_game_hears_the_keys(dut):
    keyboard = Keyboard(dut, HURRIED_HZ)
    await dut.clock(3, reset=1)
    await dut.clock(10, reset=0)
    await keyboard.press("1")
    assert not dut.busy  # the launcher took it, and Sudoku did not take it for Easy
    await keyboard.press("3")
    assert dut.busy
    await dut.clock(3, reset=1)
    assert not dut.busy
