"""The ternary solver."""

from myhdl import always_comb, always_seq

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.hanoi.codes import PEG_A, PEG_B, PEG_C
from rtl_py.hanoi.odometer import odometer


@entity
def hanoi_ternary(
    clk: In,
    reset: In,
    slot: In,
    start: In,  # for one clock, while not `busy`: work out the next move
    busy: Out,
    done: Out,  # for one clock, at most 17 after `start`
    source: Out,  # from `done` until the next one
    target: Out,
    digit: Out,  # of the count; the units pass in slot 0
) -> Parts:
    """Counts in base 3, and so takes the longest way: no disc ever skips peg B.

    The digit that goes up is that of the disc to move. It comes to B as its digit becomes 1, and
    leaves as it becomes 2. The other end of the move is A and C in turn.
    """
    rising, leaving, odd_move = bit(), bit(), bit()
    outer = bits(2)

    @always_seq(clk.posedge, reset)
    def advance() -> None:
        done.next = rising
        if rising:
            leaving.next = digit[0]
            odd_move.next = not odd_move

    @always_comb
    def alternate() -> None:
        outer.next = PEG_A if odd_move else PEG_C

    @always_comb
    def offer() -> None:
        if leaving:
            source.next = PEG_B
            target.next = outer
        else:
            source.next = outer
            target.next = PEG_B

    return (
        odometer(clk, reset, slot, start, busy, rising, digit, base=3).named("ternary_odometer"),
        advance,
        alternate,
        offer,
    )
