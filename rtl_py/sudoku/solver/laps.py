"""How often the solver goes round a unit."""

from myhdl import always_comb, always_seq

from rtl_py.common.entity import In, Out, Parts, bit, entity


@entity
def solver_laps(
    clk: In,
    reset: In,
    halt: In,
    arriving: In,  # this and the next three: see `solver_walker`
    late: In,
    lap_ending: In,
    lap_done: In,
    quiet: In,  # with `deciding`: the unit needs no second lap
    dirty: In,  # the arriving cell shows that it does
    solving: In,  # the cell being written has one candidate left
    progress: In,  # some cell is being written
    stay: Out,  # for the walker
    rewind: Out,  # for the walker
    second: Out,  # the arriving cell belongs to a second lap
    live: Out,  # a cell is arriving, and is not being dropped
    deciding: Out,  # with `lap_done` of a first lap that was not `dirty` in time
    forget: Out,  # the unit's tally is done with
    futile: Out,  # with `lap_done`: the unit is not quiet, yet nothing in it could be changed
) -> Parts:
    """A first lap counts a unit's digits. Unless it is then quiet, a second applies the singles.

    Most units are quiet, so the walker reads on into the next without waiting to hear. If that was
    wrong, `rewind` costs three clocks. News that comes before `late` costs none: a dirty cell calls
    for the second lap, and a newly solved one for a fresh count of the same unit.
    """
    useful = bit()

    @always_comb
    def decide() -> None:
        wrong_way = deciding and not quiet
        rewind.next = wrong_way
        live.next = arriving and not halt and not wrong_way
        forget.next = halt or (lap_done and not second and not wrong_way)
        futile.next = lap_done and not second and not deciding and not (useful or progress)

    @always_seq(clk.posedge, reset)
    def advance() -> None:
        if halt or lap_done:
            stay.next = False
        elif not late and (solving or (arriving and dirty and not second)):
            stay.next = True
        turning = lap_ending and (stay or second)
        second.next = not halt and (rewind or second != turning)
        deciding.next = lap_ending and not second and not stay and not halt
        useful.next = (useful or progress) and not forget

    return decide, advance
