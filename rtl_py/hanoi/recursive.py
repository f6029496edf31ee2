"""The recursive solver."""

from myhdl import always_comb, always_seq, concat

from rtl_py.common.entity import In, Parts, bit, bits, entity
from rtl_py.hanoi import codes
from rtl_py.hanoi.buses import Offer, Stack
from rtl_py.hanoi.codes import PEG_A, PEG_C

FRAME_BITS = codes.FRAME_BITS
HALFWAY_BIT = 4  # above the source and the target


@entity
def hanoi_recursive(
    clk: In,
    reset: In,
    largest: In,
    offer: Offer,
    stack: Stack,
) -> Parts:
    """To move a tower: move all but its largest disc aside, move that, and move the rest onto it.

    A frame holds one call's source and target, and whether it is halfway: past its own move.
    The call at level 0 has all the discs, and each level has one fewer. The top frame is kept in
    registers, and copied to the RAM. `done` comes at most 23 clocks after `start`.
    """
    call_source, call_target, halfway = bits(2, PEG_A), bits(2, PEG_C), bit()
    calling = bit()
    returning = bits(3)  # one-hot: two clocks to read the caller's frame, and one to take it

    @always_comb
    def show() -> None:
        offer.source.next = call_source
        offer.target.next = call_target
        stack.frame.next = concat(halfway, call_source, call_target)
        stack.write.next = returning == 0
        offer.busy.next = calling or returning != 0

    @always_seq(clk.posedge, reset)
    def run() -> None:
        one_disc = stack.level == largest
        goes_deeper = calling and not one_disc
        finished = (calling and one_disc and halfway) or (
            returning[2] and stack.stacked[HALFWAY_BIT]
        )
        arrived = (calling and one_disc) or returning[2]
        calling.next = offer.start or goes_deeper
        returning.next = concat(returning[2:], finished)
        offer.done.next = arrived and not finished
        if goes_deeper:
            stack.level.next = stack.level + 1
            halfway.next = False
            if halfway:
                call_source.next = call_source ^ call_target
            else:
                call_target.next = call_source ^ call_target
        elif finished:
            stack.level.next = stack.level - 1
        elif arrived:
            halfway.next = True
        if returning[2]:
            call_source.next = stack.stacked[4:2]
            call_target.next = stack.stacked[2:]

    return show, run
