from itertools import product

from cocotb_tests.framework import Bench
from cocotb_tests.models.screen_reader import BLACK, BLUE, CYAN, GREEN, MAGENTA, RED, WHITE, YELLOW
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
    pencilled = dut.on_cursor and dut.pencil
    if dut.on_cursor:
        paint = MAGENTA if dut.pencil else BLUE
    else:
        twin = dut.has_cursor and dut.shown and dut.shown == dut.cursor_digit
        paint = YELLOW if twin else dut.plain_colour
    if dut.blank and dut.ink and dut.marked and not (dut.ruled_out or dut.no_puzzle):
        paint = BLACK if pencilled else WHITE if dut.on_cursor else BLUE
    if dut.stroke:
        paint = (YELLOW if dut.on_cursor else RED) if dut.ruled_out else dut.plain_colour
        paint = BLACK if pencilled else paint
    return paint if dut.in_cell else dut.plain_colour


@bench.case
async def test_marks_and_underlines_have_their_places_and_colours(dut):
    columns = dict(enumerate((0, 0, 1, 1, 2, 2, 3, 3, 4, 4), 2))  # The font takes three clocks.
    rows = dict(enumerate((0, 0, 1, 2, 3, 3, 4, 5, 6, 6), 5))
    for across, down in product(range(48), repeat=2):
        await aim(dut, across, down, blank=0, in_cell=1, ruled_out=1, plain_colour=WHITE)
        assert dut.colour == (RED if 16 <= across < 32 and 42 <= down < 45 else WHITE)
        await dut.clock(blank=1)
        assert dut.colour == WHITE
        assert dut.glyph == down // 16 * 3 + across // 16 + 1
        assert dut.column == columns.get(across % 16, GAP_COLUMN)
        assert dut.row == rows.get(down % 16, GAP_ROW)

    for blank, in_panel in ((0, 0), (0, 1), (1, 1)):
        await dut.clock(blank=blank, in_panel=in_panel, plain_glyph=33, plain_column=2, plain_row=4)
        assert (dut.glyph, dut.column, dut.row) == (33, 2, 4)

    for *switches, shown in product(*[(0, 1)] * len(SWITCHES), (0, 4, 7)):
        dut.set(
            **dict(zip(SWITCHES, switches, strict=True)), plain_colour=dut.rng.choice((GREEN, CYAN))
        )
        blank = not shown or dut.no_puzzle
        dut.stroke &= not blank
        await aim(dut, 2, 20, shown=shown, blank=blank, cursor_digit=dut.rng.choice((0, 7, 7)))
        expected = colour(dut)
        await aim(dut, 3, 20, shown=dut.rng.randrange(10))
        assert dut.colour == expected
