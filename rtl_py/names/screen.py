"""The picture of Names: the list under the night sky on the left, and a panel on the right."""

from typing import Annotated

from myhdl import always, always_comb, concat

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity, only
from rtl_py.names.buses import Entry, View
from rtl_py.names.engine import LONGEST_NAME, NO_LETTER
from rtl_py.names.pages import PAGE_END, PAGE_MENU, PAGE_START, PAGE_WATCH
from rtl_py.names.scroll import EMPTY_WORD, FIRST_DIGIT_WORD, FIRST_LETTER_WORD, LAST_ROW
from rtl_py.names.sky import names_sky
from rtl_py.sockets import Beam, Font, Ram, Text
from rtl_py.vga.font import GAP_COLUMN, NO_GLYPH
from rtl_py.vga.geometry import TEXT_ROW
from rtl_py.vga.glyphs import CHARACTERS
from rtl_py.vga.panel import text_panel
from rtl_py.vga.timing import WHITE, YELLOW

PANEL_PX = 456
GLYPH_A, GLYPH_COMMA, GLYPH_SPACE = (CHARACTERS.index(character) for character in "A, ")


def _places() -> tuple[int, ...]:
    """For each cell of 16 pixels, the word of an entry that it shows."""
    digits = iter(range(FIRST_DIGIT_WORD, EMPTY_WORD))
    number = [next(digits) if cell == "9" else EMPTY_WORD for cell in " 99,999,999,999  "]
    name = range(FIRST_LETTER_WORD, FIRST_LETTER_WORD + LONGEST_NAME)
    return (*number, *name, *[EMPTY_WORD] * 32)[:32]


@entity
def names_screen(
    clk: In,
    clear: In,  # lights the stars again
    beam: Beam,
    view: View,
    entry: Entry,
    ram: Annotated[Ram, only("q")],
    text: Text,
    font: Font,
    colour: Out,
) -> Parts:
    """Paints the pixel under the beam. It reads the game's state and changes none.

    A row of the list is a number, with commas and no leading zeros, and from x = 272 its name.
    The newest row is yellow, and its number is the count.
    """
    BEFORE_PANEL_PX = PANEL_PX - 1
    x, y = beam.x, beam.y
    places = _places()
    in_panel, has_menu, significant, newest, ending = bit(), bit(), bit(), bit(), bit()
    listed_glyph, field = bits(6), bits(4)
    panel_colour, sky_colour = bits(3), bits(3)

    @always_comb
    def position() -> None:
        entry.place.next = places[int(x[9:4])]
        text.select.next = concat(False, False, view.page, y[TEXT_ROW])
        text.select.next[6] = view.paused and view.page == PAGE_WATCH
        text.rewind.next = not in_panel
        has_menu.next = view.page == PAGE_START or view.page == PAGE_MENU
        ending.next = view.page == PAGE_END

    @always(clk.posedge)
    def shape() -> None:
        in_panel.next = not beam.line_end and (in_panel or (x & BEFORE_PANEL_PX) == BEFORE_PANEL_PX)
        newest.next = y[TEXT_ROW] == LAST_ROW
        if not y[5]:
            field.next = view.speed
        elif view.letters < 10:
            field.next = view.letters
        else:
            field.next = view.letters - 10

    @always(clk.posedge)
    def spell() -> None:
        significant.next = not x[8] and (significant or (x[3] and ram.q[8:4] != 0))
        listed_glyph.next = NO_GLYPH
        if not entry.written:
            pass
        elif x[8]:
            if ram.q[4:] != NO_LETTER:
                listed_glyph.next = concat(False, ram.q[4:]) + GLYPH_A
        elif x[6:4] != 3:
            if significant or ram.q[8:4] != 0:
                listed_glyph.next = ram.q[8:4]
        elif significant and x[8:6] != 3:
            listed_glyph.next = GLYPH_COMMA

    @always_comb
    def lettering() -> None:
        if in_panel:
            font.column.next = text.column
            if text.glyph == 0:
                font.glyph.next = field
            elif text.glyph == 1 and view.letters < 10:
                font.glyph.next = GLYPH_SPACE
            else:
                font.glyph.next = text.glyph
        else:
            font.glyph.next = listed_glyph
            if x[4:2] == 0:
                font.column.next = GAP_COLUMN
            else:
                font.column.next = x[4:1] - 2

    @always_comb
    def paint() -> None:
        if in_panel:
            colour.next = panel_colour
        elif font.ink:
            colour.next = YELLOW if newest else WHITE
        else:
            colour.next = sky_colour

    return (
        position,
        shape,
        spell,
        lettering,
        text_panel(
            clk,
            y=y,
            has_menu=has_menu,
            choice=view.choice,
            row=font.row,
            ink=font.ink,
            colour=panel_colour,
        ).named("names_panel"),
        names_sky(clk, reset=clear, beam=beam, ending=ending, colour=sky_colour),
        paint,
    )
