"""The parts of the full edition's panel that depend on more than the page."""

from myhdl import always, always_comb

from rtl_py.common.entity import In, Out, Parts, bit, entity
from rtl_py.sudoku.extras.score import FIRST_HINT_FIELD
from rtl_py.sudoku.pages import (
    FIRST_REASON_PAGE,
    HINTS_ROW,
    PAGE_OFFER,
    PAGE_PLAY,
    PENCIL_OFFER_PAGE,
    PENCIL_PLAY_PAGE,
    TIME_ROW,
)
from rtl_py.vga.panel import FIRST_ITEM_ROW


@entity
def sudoku_caption(
    clk: In,
    x: In,
    y: In,
    page: In,
    reason: In,
    pencil: In,
    text_select: Out,  # one clock behind `y`
    text_rewind: In,
    text_glyph: In,
    text_column: In,
    field: Out,  # for sudoku_score
    digit: In,
    glyph: Out,  # `text_glyph`, with the fields filled in
) -> Parts:
    """Takes a hint's reason and pencil mode's keys from pages of their own, and fills in numbers.

    In the rows of the clock and of the hints, each 0 in the text stands for the next field.
    """
    has_fields = bit()

    @always(clk.posedge)
    def choose() -> None:
        text_select.next[4:] = y[9:5]
        if page == PAGE_OFFER and y[9:5] < FIRST_ITEM_ROW:
            text_select.next[9:4] = reason + FIRST_REASON_PAGE
        elif page == PAGE_OFFER and pencil:
            text_select.next[9:4] = PENCIL_OFFER_PAGE
        elif page == PAGE_PLAY and pencil:
            text_select.next[9:4] = PENCIL_PLAY_PAGE
        else:
            text_select.next[9:4] = page
        has_fields.next = y[9:5] == TIME_ROW or y[9:5] == HINTS_ROW
        if text_rewind:
            field.next = FIRST_HINT_FIELD if y[9:5] == HINTS_ROW else 0
        elif x[0] and text_column == 4 and text_glyph == 0:
            field.next = field + 1

    @always_comb
    def fill() -> None:
        if has_fields and text_glyph == 0:
            glyph.next = digit
        else:
            glyph.next = text_glyph

    return choose, fill
