"""The monks' machine, with no keys and no screen."""

from rtl_py.common.decimal import DIGIT_BITS, decimal_counter
from rtl_py.common.entity import In, Out, Parts, entity
from rtl_py.names.engine import LETTER_BITS, LONGEST_NAME, names_engine

WORD_BITS = LETTER_BITS * LONGEST_NAME
COUNT_BITS = DIGIT_BITS * 11


@entity
def names_lister(
    clk: In,
    reset: In,
    letters: In,
    step: In,
    word: Out,
    valid: Out,
    exhausted: Out,
    count: Out,  # the names so far, in decimal; one clock behind `word`
) -> Parts:
    """`names_engine`, which gives the other ports' timing, and a count of what it makes."""
    return (
        names_engine(clk, reset, letters, step, word, valid, exhausted),
        decimal_counter(clk, reset, valid, count).named("names_counter"),
    )
