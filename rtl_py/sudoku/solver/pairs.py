"""Naked and hidden pairs, for the full edition."""

from myhdl import always_comb, always_seq

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.sudoku.solver.walker import solver_trit


@entity
def solver_pivot(
    clk: In,
    reset: In,
    begin_sweep: In,  # held until `turn`
    in_boxes: In,  # the walker is
    arriving: In,
    rewind: In,
    halt: In,  # the walker's, which includes `turn`
    pairing: Out,  # a sweep is under way, from the clock after its first `turn`
    turn: Out,  # for one clock, before and after each round: halt the walker
    at_pivot: Out,  # with `arriving`: this cell is the pivot
) -> Parts:
    """A sweep for pairs is nine rounds of the 27 units, with one position as the pivot in each."""
    pivot_low, pivot_high, arrival_low, arrival_high = bits(2), bits(2), bits(2), bits(2)
    next_pivot, next_pivot_high, next_arrival_high, dropped = bit(), bit(), bit(), bit()
    was_in_boxes = bit()

    @always_comb
    def carry() -> None:
        next_pivot.next = turn and pairing
        next_pivot_high.next = turn and pivot_low[1]
        next_arrival_high.next = arriving and arrival_low[1]
        dropped.next = halt or rewind
        at_pivot.next = pairing and arrival_low == pivot_low and arrival_high == pivot_high

    @always_seq(clk.posedge, reset)
    def advance() -> None:
        was_in_boxes.next = pairing and in_boxes
        turn.next = not turn and (begin_sweep or (was_in_boxes and not in_boxes))
        if turn:
            pairing.next = not (pivot_low[1] and pivot_high[1])

    return (
        solver_trit(clk, reset, bit(), next_pivot, bit(), pivot_low, bits(2)),
        solver_trit(clk, reset, bit(), next_pivot_high, bit(), pivot_high, bits(2)),
        solver_trit(clk, reset, dropped, arriving, bit(), arrival_low, bits(2)),
        solver_trit(clk, reset, dropped, next_arrival_high, bit(), arrival_high, bits(2)),
        carry,
        advance,
    )


@entity
def solver_pairs(
    clk: In,
    reset: In,
    enable: In,  # steady during a run
    changing: In,  # a cell is being stored, or a run starts
    stuck: In,  # the singles have settled with a cell open
    in_boxes: In,  # this and the next six: see `solver_walker` and `solver_laps`
    arriving: In,
    lap_done: In,
    second: In,
    rewind: In,
    forget: In,
    halt: In,
    old_mask: In,  # of the arriving cell
    old_fixed: In,
    twice: In,
    hidden: In,  # this and the next two are of the cell in the write stage
    some: In,
    several: In,
    untried: Out,  # the grid has changed since the last sweep began
    pairing: Out,  # this and the next two: see `solver_pivot`
    turn: Out,
    at_pivot: Out,
    pivot_open: Out,  # from the clock after the pivot arrives: give the unit a second lap
    veto: Out,  # what the editor offers to write does not follow from a pair
) -> Parts:
    """Finds pairs with the hardware for singles, by leaving one cell, the pivot, out of the count.

    If another cell now seems the only place for two digits, it and the pivot are a hidden pair. If
    the pivot has two candidates, they count as placed; a cell that this would leave empty is its
    twin in a naked pair, and the others do lose them. All else that the editor offers is refused.
    """
    begin_sweep = bit()
    gained = bit()
    probing = bit()  # the write stage holds an open cell of a first lap, and it was not dropped
    narrows = bit()  # as a hidden pair, it would lose a digit
    twin = bit()

    @always_comb
    def judge() -> None:
        untried.next = enable and gained
        begin_sweep.next = enable and gained and stuck
        if hidden:
            veto.next = pairing and not (several and narrows)
        else:
            veto.next = pairing and not (some and twin)

    @always_seq(clk.posedge, reset)
    def watch() -> None:
        gained.next = changing or (gained and not (turn and not pairing))
        probing.next = arriving and not old_fixed and not second and not lap_done and not halt
        narrows.next = (old_mask & twice) != 0
        twin.next = (twin or (probing and not some)) and not forget
        if arriving and at_pivot:
            pivot_open.next = not old_fixed

    return (
        solver_pivot(
            clk, reset, begin_sweep, in_boxes, arriving, rewind, halt, pairing, turn, at_pivot
        ),
        judge,
        watch,
    )
