"""Counting in decimal, so that a number can be shown with no division.

Each width is an entity of its own, so give it a name with `.named(...)`.
"""

from myhdl import always_seq

from rtl_py.common.entity import In, Out, Parts, bits, entity

DIGIT_BITS = 4
GROUP_PLACES = 3
MOST_PLACES = 30


@entity
def decimal_counter(
    clk: In,
    reset: In,  # back to 0
    count: In,  # adds 1; may be high on every clock
    digits: Out,  # four bits each, the units lowest; all follow one clock later
) -> Parts:
    """Counts with as many digits as `digits` holds, and wraps from all nines to 0.

    A carry ripples through three digits at most. For each further three, a register notes that all
    digits below, but for the units, are nines: it has the nine counts of the units to find out.
    """
    if len(digits) % DIGIT_BITS or len(digits) > MOST_PLACES * DIGIT_BITS:
        raise ValueError(f"{len(digits)} bits are not 1 to {MOST_PLACES} digits of four bits.")
    PLACES = len(digits) // DIGIT_BITS
    nines_below = bits(max(1, (PLACES - 1) // GROUP_PLACES))

    @always_seq(clk.posedge, reset)
    def add() -> None:
        carry = bool(count)
        nines = True
        for place in range(PLACES):
            one = digits[4 * place]
            two = digits[4 * place + 1]
            four = digits[4 * place + 2]
            eight = digits[4 * place + 3]
            if place > 0 and place % GROUP_PLACES == 0:
                nines_below.next[place // GROUP_PLACES - 1] = nines
                nines = bool(nines_below[place // GROUP_PLACES - 1])
                carry = bool(count) and digits[0] and digits[3] and nines
            if carry:
                digits.next[4 * place] = not one
            if carry and one:
                digits.next[4 * place + 1] = not two and not eight
                digits.next[4 * place + 2] = four != two
                digits.next[4 * place + 3] = four and two
            carry = carry and one and eight  # of the ten digits, only 9 has both
            nines = place == 0 or (nines and one and eight)

    return (add,)
