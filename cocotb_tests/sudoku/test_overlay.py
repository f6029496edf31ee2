from itertools import product

from cocotb_tests.framework import Bench
from cocotb_tests.models.screen_reader import BLUE, MAGENTA, RED, WHITE, YELLOW
from cocotb_tests.sudoku.cells import trits
from rtl_py.vga.font import GAP_COLUMN, GAP_ROW

bench = Bench("sudoku_overlay", replay_clocks=3000)

SWITCHES = (
    "has_cursor", "no_puzzle", "pencil", "marked", "ruled_out", "in_cell", "on_cursor", "stroke",
    "ink",
)  # fmt: skip


async def aim(dut, across, down, **inputs):
    """Put the beam at this pixel of some cell. Tiles start at 8."""
    tile_x, tile_y = (trits(3 * dut.rng.randrange(9) + px // 16) for px in (across, down))
    await dut.clock(x=across + 8, y=down + 24, tile_x=tile_x, tile_y=tile_y, **inputs)


def colour(dut):
    """Paint the layers of a cell one over another."""
    if dut.on_cursor:
        paint = MAGENTA if dut.pencil else BLUE
    else:
        twin = dut.has_cursor and dut.shown and dut.shown == dut.cursor_digit
        paint = YELLOW if twin else WHITE
    if dut.blank:
        if dut.ink and dut.marked and not (dut.ruled_out or dut.no_puzzle):
            paint = WHITE if dut.on_cursor else BLUE
    elif dut.stroke:
        paint = (YELLOW if dut.on_cursor else RED) if dut.ruled_out else dut.plain_colour
    return paint if dut.in_cell else dut.plain_colour


@bench.case
async def test_marks_and_underlines_have_their_places_and_colours(dut):
    for across, down in product(range(48), repeat=2):
        await aim(dut, across, down, blank=1)
        column, row = across % 16 - 3, down % 16 - 5  # The font takes three clocks.
        assert dut.glyph == down // 16 * 3 + across // 16 + 1
        assert dut.column == (column if 0 <= column < 5 else GAP_COLUMN)
        assert dut.row == (row if 0 <= row < 7 else GAP_ROW)
        await dut.settle(blank=0, in_cell=1, ruled_out=1)
        assert dut.colour == (RED if 16 <= across < 32 and 42 <= down < 45 else WHITE)

    for blank, in_panel in ((0, 0), (0, 1), (1, 1)):
        await dut.clock(blank=blank, in_panel=in_panel, plain_glyph=33, plain_column=2, plain_row=4)
        assert (dut.glyph, dut.column, dut.row) == (33, 2, 4)

    for *switches, shown in product(*[(0, 1)] * len(SWITCHES), (0, 4, 7)):
        dut.set(**dict(zip(SWITCHES, switches, strict=True)), plain_colour=dut.rng.randrange(3))
        blank = not shown or dut.no_puzzle
        await aim(dut, 2, 20, shown=shown, blank=blank, cursor_digit=dut.rng.choice((0, 7, 7)))
        expected = colour(dut)
        await aim(dut, 3, 20, shown=dut.rng.randrange(10))
        assert dut.colour == expected
