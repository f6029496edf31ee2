from itertools import product

from cocotb_tests.framework import Bench
from rtl_py.sudoku.engine.board import ENTRY_CLUE, ENTRY_EMPTY, ENTRY_REVEALED, ENTRY_UNTRIED_CLUE

bench = Bench("sudoku_board")

FLAGS = ("empty", "locked", "revealed", "untried", "mistaken")
LOCKED = {ENTRY_CLUE: set(), ENTRY_UNTRIED_CLUE: {"untried"}, ENTRY_REVEALED: {"revealed"}}


@bench.case
async def test_the_screen_has_slot_8_and_every_word_has_its_meaning(dut):
    for slot in range(16):
        screen, engine = dut.rng.sample(range(256), 2)
        await dut.clock(slot=slot, screen_address=screen, engine_address=engine)
        assert dut.ram_address == (screen if slot == 8 else engine)
    for solution, entry in product(range(10), [*range(10), *LOCKED]):
        await dut.clock(ram_q=solution << 4 | entry)
        if entry in LOCKED:
            expected = solution, {"locked", *LOCKED[entry]}
        elif entry == ENTRY_EMPTY:
            expected = 0, {"empty"}
        else:
            expected = entry, set() if entry == solution else {"mistaken"}
        assert (dut.shown, {flag for flag in FLAGS if dut[flag]}) == expected
