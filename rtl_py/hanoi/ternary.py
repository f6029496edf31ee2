"""The ternary solver."""

from myhdl import always_comb, always_seq

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.hanoi.buses import Offer
from rtl_py.hanoi.codes import PEG_A, PEG_B, PEG_C
from rtl_py.hanoi.odometer import odometer


@entity
def hanoi_ternary(
    clk: In,
    reset: In,
    slot: In,
    offer: Offer,
    digit: Out,  # of the count; the units pass in slot 0
) -> Parts:
    """Counts in base 3, and so takes the longest way: no disc ever skips peg B.

    The digit that goes up is that of the disc to move. It comes to B as its digit becomes 1, and
    leaves as it becomes 2. The other end of the move is A and C in turn. `done` comes at most
    17 clocks after `start`.
    """
    rising, leaving, odd_move = bit(), bit(), bit()
    outer = bits(2)

    @always_seq(clk.posedge, reset)
    def advance() -> None:
        offer.done.next = rising
        if rising:
            leaving.next = digit[0]
            odd_move.next = not odd_move

    @always_comb
    def alternate() -> None:
        outer.next = PEG_A if odd_move else PEG_C

    @always_comb
    def propose() -> None:
        if leaving:
            offer.source.next = PEG_B
            offer.target.next = outer
        else:
            offer.source.next = outer
            offer.target.next = PEG_B

    return (
        odometer(
            clk,
            reset,
            place=slot,
            start=offer.start,
            busy=offer.busy,
            rising=rising,
            digit=digit,
            base=3,
        ).named("ternary_odometer"),
        advance,
        alternate,
        propose,
    )
