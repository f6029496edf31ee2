"""The picture of Sudoku: the board on the left, and a panel of text on the right."""

from myhdl import always, always_comb, concat

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity
from rtl_py.sudoku.engine.board import WORD_SLOT
from rtl_py.sudoku.pages import (
    PAGE_ACCEPTED,
    PAGE_CHECKING,
    PAGE_DRAFT_MENU,
    PAGE_FILLED_IN,
    PAGE_MAKING,
    PAGE_OFFER_MENU,
    PAGE_PLAY_MENU,
    PAGE_START,
    PAGE_WON,
    PAGE_WRONG,
)
from rtl_py.sudoku.screen.grid import NO_BOX, grid_axis
from rtl_py.sudoku.screen.overlay import sudoku_overlay
from rtl_py.vga.font import GAP_COLUMN
from rtl_py.vga.panel import text_panel
from rtl_py.vga.timing import BLACK, BLUE, MAGENTA, WHITE


@entity
def sudoku_screen(
    clk: In,
    x: In,
    y: In,
    line_end: In,
    page: In,
    choice: In,
    drafting: In,
    cursor: In,
    address: Out,  # the cell under the beam
    shown: In,  # that cell's digit and flags, in WORD_SLOT
    locked: In,
    revealed: In,
    text_select: Out,  # the full edition leaves this to sudoku_caption
    text_rewind: Out,
    text_glyph: In,
    text_column: In,
    glyph: Out,
    column: Out,
    row: Out,
    ink: In,
    colour: Out,
    tile_x: Out = ABSENT,
    tile_y: Out = ABSENT,
    marked: In = ABSENT,
    ruled_out: In = ABSENT,
    cursor_digit: In = ABSENT,
    pencil: In = ABSENT,
    *,
    full: bool = False,
) -> Parts:
    """Paints the pixel under the beam. It reads the game's state and changes none.

    The board starts at (9, 24), and its cells are 48 pixels square. Clues are bold and black,
    revealed digits bold and magenta, the player's thin and blue. The cursor's cell is inverted.
    The background is blue, so that a monitor can find the picture's edges.
    """
    restart_x, restart_y, tile_end_x, tile_end_y = bit(), bit(), bit(), bit()
    px_x, px_y, dot_x, dot_y = bits(4), bits(4), bits(3), bits(3)
    covered_x, covered_y, ruled_x, ruled_y, in_panel = bit(), bit(), bit(), bit(), bit()
    no_puzzle, has_cursor, has_menu = bit(), bit(), bit()
    digit, blank, bold, helped = bits(4), bit(), bit(), bit()
    trail = bits(2)  # the ink of the last two pixels
    on_board, on_line, on_cursor, in_cell, stroke = bit(), bit(), bit(), bit(), bit()
    panel_row, panel_colour = bits(3), bits(3)
    if full:
        plain_glyph, plain_column, plain_row, plain_colour = bits(6), bits(3), bits(3), bits(3)
    else:
        plain_glyph, plain_column, plain_row, plain_colour = glyph, column, row, colour
        tile_x, tile_y = bits(6), bits(6)

    @always_comb
    def position() -> None:
        # Tiles lie half a tile off the pixel counters. Across, bit 0 is turned too, so that the
        # thin line falls on the last pixel before a cell's word is there.
        px_x.next = x[4:] ^ 9
        px_y.next = y[4:] ^ 8
        tile_end_x.next = x[4:] == 7
        tile_end_y.next = y[4:] == 7 and line_end
        restart_x.next = x[9] and x[8]
        restart_y.next = y[9:4] == 0
        address.next = concat(tile_y[6:2], tile_x[6:2])
        text_rewind.next = not in_panel
        if not full:
            text_select.next = concat(page, y[9:5])

    @always_comb
    def lettering() -> None:
        if in_panel:
            plain_glyph.next = text_glyph
            plain_column.next = text_column
            plain_row.next = panel_row
        else:
            plain_glyph.next = digit
            plain_row.next = dot_y
            if blank or dot_x > 4:
                plain_column.next = GAP_COLUMN
            else:
                plain_column.next = dot_x

    @always(clk.posedge)
    def describe() -> None:
        starting = page == PAGE_START or page == PAGE_MAKING
        checking = page == PAGE_CHECKING or page == PAGE_ACCEPTED
        no_puzzle.next = starting
        has_cursor.next = not (starting or checking or page == PAGE_WON or page == PAGE_FILLED_IN)
        has_menu.next = (
            page == PAGE_START
            or page == PAGE_PLAY_MENU
            or page == PAGE_OFFER_MENU
            or page == PAGE_WRONG
            or page == PAGE_DRAFT_MENU
            or page == PAGE_ACCEPTED
        )

    @always(clk.posedge)
    def shape() -> None:
        if x[4:] == WORD_SLOT:
            digit.next = shown
            # The word past the board is no cell's, and its ink would trail into the panel.
            blank.next = shown == 0 or no_puzzle or tile_x[6:4] == NO_BOX
            bold.next = locked or drafting
            helped.next = revealed
            on_cursor.next = address == cursor and has_cursor
        trail.next = concat(trail[0], ink)
        on_board.next = covered_x and covered_y
        on_line.next = ruled_x or ruled_y

    @always_comb
    def paint() -> None:
        stroke.next = ink or (bold and trail[1])
        if full:
            in_cell.next = on_board and not on_line
        if in_panel:
            plain_colour.next = panel_colour
        elif not on_board:
            plain_colour.next = BLUE
        elif on_line:
            plain_colour.next = BLACK
        elif on_cursor:
            plain_colour.next = WHITE if stroke else BLUE
        elif not stroke:
            plain_colour.next = WHITE
        elif helped:
            plain_colour.next = MAGENTA
        else:
            plain_colour.next = BLACK if bold else BLUE

    parts = [
        position,
        grid_axis(clk, restart_x, tile_end_x, px_x, tile_x, covered_x, ruled_x, in_panel, dot_x),
        grid_axis(clk, restart_y, tile_end_y, px_y, tile_y, covered_y, ruled_y, bit(), dot_y),
        text_panel(clk, y, has_menu, choice, panel_row, ink, panel_colour, long=full),
        describe,
        lettering,
        shape,
        paint,
    ]
    if full:
        parts.append(
            sudoku_overlay(
                clk, x, y, tile_x, tile_y, shown, cursor_digit, has_cursor, no_puzzle, pencil,
                marked, ruled_out, in_panel, in_cell, on_cursor, blank, stroke, plain_glyph,
                plain_column, plain_row, plain_colour, ink, glyph, column, row, colour,
            )
        )  # fmt: skip
    return parts
