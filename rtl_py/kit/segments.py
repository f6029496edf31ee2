"""A number on the board's seven-segment digits."""

from typing import Annotated

from myhdl import always_comb

from rtl_py.common.entity import In, Parts, entity, width
from rtl_py.sockets import Digits

# For each segment, from a to g, the figures that light it.
_LIT_BY = (
    "02356789ACEF",
    "01234789AD",
    "013456789ABD",
    "0235689BCDE",
    "0268ABCDEF",
    "045689ABCEF",
    "2345689ABDEF",
)
FIGURES = tuple(
    sum((f"{value:X}" in figures) << at for at, figures in enumerate(_LIT_BY))
    for value in range(16)
)


@entity
def seven_segment(
    digits: Digits,
    value: Annotated[In, width(8)],  # four bits to a digit, as from `decimal_counter`
) -> Parts:
    """Shows two digits. Ten to fifteen are A, b, C, d, E and F."""

    @always_comb
    def light() -> None:
        digits.digit1.next = FIGURES[value[8:4]]
        digits.digit2.next = FIGURES[value[4:]]

    return (light,)
