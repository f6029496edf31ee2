"""What the full edition draws in the cells besides their digits."""

from myhdl import always, always_comb

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.sudoku.engine.board import WORD_SLOT
from rtl_py.sudoku.extras.scanner import tile_digit
from rtl_py.vga.font import GAP_COLUMN, GAP_ROW
from rtl_py.vga.timing import BLUE, MAGENTA, RED, WHITE, YELLOW


@entity
def sudoku_overlay(
    clk: In,
    x: In,
    y: In,
    tile_x: In,
    tile_y: In,
    shown: In,  # in WORD_SLOT
    cursor_digit: In,
    has_cursor: In,
    no_puzzle: In,
    pencil: In,
    marked: In,
    ruled_out: In,
    in_panel: In,
    in_cell: In,  # this and the next three are in step with `plain_colour`
    on_cursor: In,
    blank: In,
    stroke: In,
    plain_glyph: In,  # this and the next three: what the course edition would draw
    plain_column: In,
    plain_row: In,
    plain_colour: In,
    ink: In,
    glyph: Out,
    column: Out,
    row: Out,
    colour: Out,
) -> Parts:
    """Adds pencil marks, underlines clashes in red, and lays yellow under the cursor's digit.

    In pencil mode the cursor is magenta.
    """
    mark_glyph, mark_column, mark_row = bits(4), bits(3), bits(3)
    twin = bit()  # of the cursor's digit
    underline = bit()

    @always(clk.posedge)
    def shape() -> None:
        mark_glyph.next = tile_digit(tile_y[2:], tile_x[2:])
        # A mark has one pixel to a dot, in the middle of its tile. Tiles start at 8.
        if x[4:] >= 11:
            mark_column.next = x[3:] - 3
        else:
            mark_column.next = GAP_COLUMN
        if y[4:] >= 13 or y[4:] < 4:
            mark_row.next = y[3:] + 3
        else:
            mark_row.next = GAP_ROW
        underline.next = tile_x[0] and tile_y[1] and y[4:] >= 2 and y[4:] < 5
        if x[4:] == WORD_SLOT:
            twin.next = has_cursor and shown != 0 and shown == cursor_digit

    @always_comb
    def lettering() -> None:
        if blank and not in_panel:
            glyph.next = mark_glyph
            column.next = mark_column
            row.next = mark_row
        else:
            glyph.next = plain_glyph
            column.next = plain_column
            row.next = plain_row

    @always_comb
    def paint() -> None:
        if not in_cell:
            colour.next = plain_colour
        elif blank and ink and marked and not ruled_out and not no_puzzle:
            colour.next = WHITE if on_cursor else BLUE
        elif not blank and ruled_out and (stroke or underline):
            colour.next = YELLOW if on_cursor else RED
        elif not blank and stroke:
            colour.next = plain_colour
        elif on_cursor:
            colour.next = MAGENTA if pencil else BLUE
        else:
            colour.next = YELLOW if twin else WHITE

    return shape, lettering, paint
