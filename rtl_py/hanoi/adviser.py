"""The best move from any position."""

from myhdl import always

from rtl_py.common.entity import In, Out, Parts, bits, entity
from rtl_py.hanoi.codes import FIRST_SLOT, LAST_SLOT, NO_PEG, PEG_C


@entity
def hanoi_goal(
    clk: In,
    slot: In,
    peg: In,  # from the tower
    home: In,  # the peg on which the whole tower is to stand
    goal: Out,  # the peg that the passing disc must reach, on the shortest way there
) -> Parts:
    """The largest disc must go home. While a disc is not at its goal, the next smaller one must
    get out of its way, to the third peg. Once it is, the next one must join it.
    """

    @always(clk.posedge)
    def follow() -> None:
        if slot == LAST_SLOT:
            goal.next = home
        elif peg != goal:
            goal.next = peg ^ goal

    return (follow,)


@entity
def hanoi_adviser(
    clk: In,
    slot: In,
    peg: In,  # from the tower
    source: Out,  # NO_PEG if the tower stands on C; for the last whole turn, from slot 1
    target: Out,  # likewise
) -> Parts:
    """The first move of the shortest way to C takes the smallest disc that is not at its goal."""
    goal, latest_source, latest_target = bits(2), bits(2), bits(2)

    @always(clk.posedge)
    def advise() -> None:
        if slot == FIRST_SLOT:
            source.next = latest_source
            target.next = latest_target
            latest_source.next = NO_PEG
        if peg != NO_PEG and peg != goal:
            latest_source.next = peg
            latest_target.next = goal

    return hanoi_goal(clk, slot=slot, peg=peg, home=bits(2, PEG_C), goal=goal), advise
