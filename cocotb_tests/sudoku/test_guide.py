from itertools import product

from cocotb_tests.framework import Bench
from cocotb_tests.models.screen_reader import BLACK, CYAN, GREEN, RED, WHITE
from cocotb_tests.models.sudoku_rules import BOXES, COLUMNS, ROWS, UNITS
from cocotb_tests.sudoku.cells import ADDRESSES
from cocotb_tests.sudoku.menus import ALL_PAGES
from rtl_py.sudoku.engine.hint import BY_FEWEST, BY_MISTAKE
from rtl_py.sudoku.pages import PAGE_OFFER, PAGE_OFFER_MENU, PAGE_PLAY
from rtl_py.sudoku.solver.codes import BY_BOX, BY_CELL, BY_COLUMN, BY_ROW

bench = Bench("sudoku_guide", replay_clocks=2000)

CROSS = (ROWS + COLUMNS, CYAN)
TINTS = {
    BY_ROW: (ROWS, GREEN),
    BY_COLUMN: (COLUMNS, GREEN),
    BY_BOX: (BOXES, GREEN),
    BY_CELL: (UNITS, GREEN),
    BY_FEWEST: (UNITS, GREEN),
    BY_MISTAKE: CROSS,
}


@bench.case
async def test_it_tints_the_cross_or_the_cells_of_a_reason(dut):
    for page, reason, has_cursor in product((PAGE_PLAY, PAGE_OFFER), TINTS, (1, 0)):
        cursor = dut.rng.randrange(81)
        await dut.clock(2, page=page, reason=reason, has_cursor=has_cursor)
        units, tint = TINTS[reason] if page == PAGE_OFFER else CROSS
        lit = {cell for unit in units if has_cursor and cursor in unit for cell in unit}
        for cell in range(81):
            await dut.clock(screen_address=ADDRESSES[cell], cursor=ADDRESSES[cursor])
            assert dut.tint == (tint if cell in lit else WHITE), (page, reason, cursor, cell)


@bench.case
async def test_only_a_single_on_offer_lights_its_own_digit(dut):
    for page, reason in product((PAGE_PLAY, PAGE_OFFER, PAGE_OFFER_MENU), TINTS):
        answer, cursor_digit = dut.rng.sample(range(1, 10), 2)
        await dut.clock(2, page=page, reason=reason, answer=answer, cursor_digit=cursor_digit)
        single = page == PAGE_OFFER and reason not in (BY_MISTAKE, BY_FEWEST)
        assert dut.lit_digit == (answer if single else cursor_digit)


@bench.case
async def test_a_reason_lies_on_a_card(dut):
    for page, row in product(ALL_PAGES, range(15)):
        await dut.clock(page=page, y=32 * row + dut.rng.randrange(32))
        assert dut.on_card == (page == PAGE_OFFER and row in (4, 5, 6))
    for reason in TINTS:
        await dut.clock(page=PAGE_OFFER, reason=reason)
        colours = (WHITE, RED) if reason == BY_MISTAKE else (BLACK, GREEN)
        assert (dut.card_pen, dut.card_paper) == colours
