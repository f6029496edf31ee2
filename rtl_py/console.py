"""What every game stands on: the monitor, the keyboard, the font and the text."""

from rtl_py.common.entity import ABSENT, In, Out, Parts, entity
from rtl_py.keyboard.keyboard import keyboard
from rtl_py.vga.book import Book
from rtl_py.vga.font import font
from rtl_py.vga.text import text_line
from rtl_py.vga.timing import vga_output, vga_timing


@entity
def console(
    clk: In,
    ps2_clk: In,
    ps2_data: In,
    red: Out,
    green: Out,
    blue: Out,
    hsync: Out,
    vsync: Out,
    visible: Out,
    heard: Out,
    x: Out,
    y: Out,
    line_end: Out,
    pressed: Out,
    key: Out,
    text_select: In,
    text_rewind: In,
    text_glyph: Out,
    text_column: Out,
    glyph: In,
    column: In,
    row: In,
    ink: Out,
    colour: In,
    ps2_clk_pull: Out = ABSENT,  # in the full edition, to wake the keyboard
    ps2_data_pull: Out = ABSENT,
    *,
    book: Book,
    full: bool = False,
) -> Parts:
    """Pins on one side and a game on the other. Each part's own entity gives its ports' timing.

    The text does not go straight to the font: the game passes it on, or draws a glyph of its own.
    """
    return (
        vga_timing(clk, x, y, line_end),
        keyboard(
            clk, x, y, line_end, ps2_clk, ps2_data, pressed, key, heard,
            ps2_clk_pull, ps2_data_pull, full=full,
        ),
        text_line(
            clk, x(0), text_select, text_rewind, text_glyph, text_column,
            book=book,
        ).named(f"{book.name}_text"),
        font(clk, glyph, column, row, ink),
        vga_output(clk, x, y, colour, red, green, blue, hsync, vsync, visible),
    )  # fmt: skip
