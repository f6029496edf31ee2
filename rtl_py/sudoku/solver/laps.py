"""How often the solver goes round a unit."""

from typing import Annotated

from myhdl import always_comb, always_seq

from rtl_py.common.entity import (
    Flipped,
    In,
    Parts,
    bit,
    entity,
    only,
)
from rtl_py.sudoku.solver.buses import (
    Lap,
    Walk,
)


@entity
def solver_laps(
    clk: In,
    reset: In,
    halt: In,  # the walker's
    walk: Annotated[Walk, only("arriving", "late", "lap_ending", "lap_done")],
    quiet: In,  # with `deciding`: the unit needs no second lap
    dirty: In,  # the arriving cell shows that it does
    solving: In,  # the cell being written has one candidate left
    progress: In,  # some cell is being written
    lap: Flipped[Lap],
) -> Parts:
    """A first lap counts a unit's digits. Unless it is then quiet, a second applies the singles.

    Most units are quiet, so the walker reads on into the next without waiting to hear. If that was
    wrong, `rewind` costs three clocks. News that comes before `late` costs none: a dirty cell calls
    for the second lap, and a newly solved one for a fresh count of the same unit.
    """
    useful = bit()

    @always_comb
    def decide() -> None:
        wrong_way = lap.deciding and not halt and not quiet
        lap.rewind.next = wrong_way
        lap.live.next = walk.arriving and not halt and not wrong_way
        lap.forget.next = (halt or (walk.lap_done and not lap.second)) and not wrong_way
        lap.futile.next = (
            walk.lap_done and not lap.second and not lap.deciding and not (useful or progress)
        )

    @always_seq(clk.posedge, reset)
    def advance() -> None:
        if halt or walk.lap_done:
            lap.stay.next = False
        elif not walk.late and (solving or (walk.arriving and dirty and not lap.second)):
            lap.stay.next = True
        turning = walk.lap_ending and (lap.stay or lap.second)
        lap.second.next = not halt and (lap.rewind or lap.second != turning)
        lap.deciding.next = walk.lap_ending and not lap.second and not lap.stay and not halt
        useful.next = (useful or progress) and not lap.forget

    return decide, advance
