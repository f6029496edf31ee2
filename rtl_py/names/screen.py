"""The picture of Names: the list under the night sky on the left, and a panel on the right."""

from myhdl import always, always_comb, concat

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.names.engine import LONGEST_NAME, NO_LETTER
from rtl_py.names.pages import PAGE_END, PAGE_MENU, PAGE_START, PAGE_WATCH
from rtl_py.names.scroll import EMPTY_WORD, FIRST_DIGIT_WORD, FIRST_LETTER_WORD, LAST_ROW
from rtl_py.names.sky import names_sky
from rtl_py.vga.font import GAP_COLUMN, NO_GLYPH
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
    x: In,
    y: In,
    line_end: In,
    page: In,
    choice: In,
    letters: In,
    speed: In,
    paused: In,
    place: Out,  # which word of the scroll's entry to read
    written: In,
    ram_q: In,  # that word, two clocks later
    text_select: Out,
    text_rewind: Out,
    text_glyph: In,
    text_column: In,
    glyph: Out,
    column: Out,
    row: Out,
    ink: In,
    colour: Out,
) -> Parts:
    """Paints the pixel under the beam. It reads the game's state and changes none.

    A row of the list is a number, with commas and no leading zeros, and from x = 272 its name.
    The newest row is yellow, and its number is the count.
    """
    BEFORE_PANEL_PX = PANEL_PX - 1
    places = _places()
    in_panel, has_menu, significant, newest, ending = bit(), bit(), bit(), bit(), bit()
    listed_glyph, field = bits(6), bits(4)
    panel_colour, sky_colour = bits(3), bits(3)

    @always_comb
    def position() -> None:
        place.next = places[int(x[9:4])]
        text_select.next = concat(False, False, page, y[9:5])
        text_select.next[6] = paused and page == PAGE_WATCH
        text_rewind.next = not in_panel
        has_menu.next = page == PAGE_START or page == PAGE_MENU
        ending.next = page == PAGE_END

    @always(clk.posedge)
    def shape() -> None:
        in_panel.next = not line_end and (in_panel or (x & BEFORE_PANEL_PX) == BEFORE_PANEL_PX)
        newest.next = y[9:5] == LAST_ROW
        if not y[5]:
            field.next = speed
        elif letters < 10:
            field.next = letters
        else:
            field.next = letters - 10

    @always(clk.posedge)
    def spell() -> None:
        significant.next = not x[8] and (significant or (x[3] and ram_q[8:4] != 0))
        listed_glyph.next = NO_GLYPH
        if not written:
            pass
        elif x[8]:
            if ram_q[4:] != NO_LETTER:
                listed_glyph.next = concat(False, ram_q[4:]) + GLYPH_A
        elif x[6:4] != 3:
            if significant or ram_q[8:4] != 0:
                listed_glyph.next = ram_q[8:4]
        elif significant and x[8:6] != 3:
            listed_glyph.next = GLYPH_COMMA

    @always_comb
    def lettering() -> None:
        if in_panel:
            column.next = text_column
            if text_glyph == 0:
                glyph.next = field
            elif text_glyph == 1 and letters < 10:
                glyph.next = GLYPH_SPACE
            else:
                glyph.next = text_glyph
        else:
            glyph.next = listed_glyph
            if x[4:2] == 0:
                column.next = GAP_COLUMN
            else:
                column.next = x[4:1] - 2

    @always_comb
    def paint() -> None:
        if in_panel:
            colour.next = panel_colour
        elif ink:
            colour.next = YELLOW if newest else WHITE
        else:
            colour.next = sky_colour

    return (
        position,
        shape,
        spell,
        lettering,
        text_panel(clk, y, has_menu, choice, row, ink, panel_colour).named("names_panel"),
        names_sky(clk, clear, x, y, line_end, ending, sky_colour),
        paint,
    )
