"""What a game plugs into. Directions are the game's: `console` has the other end, flipped."""

from rtl_py.common.entity import Bundle, In, Out, any_width, bit, bits
from rtl_py.keyboard.keys import KEY_BITS
from rtl_py.vga.geometry import X_BITS, Y_BITS

COLOUR_BITS = 3
GLYPH_BITS = 6
SEGMENTS = 7
SWITCHES = 8


class Beam(Bundle):
    """The pixel that is being drawn, from `vga_timing`. It moves on at every clock.

    `vga/geometry.py` names the parts of `x` and `y`.
    """

    x: In = bits(X_BITS)  # 0 to 799; visible below 640
    y: In = bits(Y_BITS)  # 0 to 524; visible below 480
    line_end: In = bit()  # high while x is 799


class Keys(Bundle):
    """Key presses, from `key_decoder`."""

    pressed: In = bit()  # for one clock, with `key`
    key: In = bits(KEY_BITS)  # a code from keyboard/keys.py


class Text(Bundle, prefix="text_"):
    """A line of the game's pages, which `text_line` spells out as the beam passes.

    `select` must be steady for the last five clocks of `rewind`. The text starts at the next even
    x, and takes twelve pixels a character.
    """

    select: Out = any_width(bits(8))  # the page, then four bits of row
    rewind: Out = bit()  # high until the beam reaches the text
    glyph: In = bits(GLYPH_BITS)  # the text's character; NO_GLYPH once the line has ended
    column: In = bits(3)  # of that character; GAP_COLUMN from the clock after a rewind


class Font(Bundle):
    """Asks `font` whether one dot of a character is ink. A game may pass Text's answer on."""

    glyph: Out = bits(GLYPH_BITS)  # a character's code; NO_GLYPH is blank
    column: Out = bits(3)  # 0 to 4 from the left; GAP_COLUMN is blank
    row: Out = bits(3)  # 0 to 6 from the top; GAP_ROW is blank. Taken two clocks after `glyph`
    ink: In = bit()  # three clocks after `glyph` and `column`


class Ram(Bundle, prefix="ram_"):
    """The one port of the core's RAM of 256 x 8 bits, which may hold what another game left."""

    address: Out = bits(8)
    write: Out = bit()
    data: Out = bits(8)
    q: In = bits(8)  # two clocks after the address; undefined after a write


class Digits(Bundle):
    """The board's two seven-segment digits. Bit 0 is segment a, bit 6 is g, and a 1 lights it."""

    digit1: Out = bits(SEGMENTS)  # on the left
    digit2: Out = bits(SEGMENTS)
