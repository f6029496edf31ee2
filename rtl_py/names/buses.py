"""The wires that travel together between the blocks of Names."""

from rtl_py.common.decimal import DIGIT_BITS
from rtl_py.common.entity import Bundle, In, Out, any_width, bit, bits
from rtl_py.common.pace import SPEED_BITS
from rtl_py.names.engine import LETTER_BITS, LONGEST_NAME
from rtl_py.names.pages import PAGE_BITS

WORD_BITS = LETTER_BITS * LONGEST_NAME
COUNT_BITS = DIGIT_BITS * 11


class Listing(Bundle):
    """The names as they are made. Directions are the lister's."""

    letters: In = bits(LETTER_BITS)  # the size of the alphabet, 2 to 14; steady before any step
    step: In = bit()  # asks for the next name; may be high on every clock
    word: Out = any_width(bits(WORD_BITS))  # four bits a letter, from the top; see names_engine
    valid: Out = bit()  # on the clock after a step, if `word` is a new name
    exhausted: Out = bit()  # a step has found no more names
    count: Out = any_width(bits(COUNT_BITS))  # the names so far, in decimal; a clock behind `word`


class View(Bundle):
    """What the game is doing. Directions are the screen's; each wire is steady between keys."""

    page: In = bits(PAGE_BITS)
    choice: In = bits(2)  # the highlighted item, on a page with a menu
    letters: In = bits(LETTER_BITS)  # the size of the alphabet; changes only on the first page
    speed: In = bits(SPEED_BITS)
    paused: In = bit()


class Entry(Bundle):
    """The scroll's entry for the row under the beam. Directions are the screen's."""

    place: Out = bits(4)  # the word to read; the RAM gives it two clocks later
    written: In = bit()  # the row has an entry; from the line's second clock
