"""The rhythm of a job."""

from myhdl import Signal, always, always_comb, always_seq, enum

from rtl_py.common.entity import (
    Flipped,
    In,
    Out,
    Parts,
    bit,
    entity,
)
from rtl_py.sudoku.engine.buses import Sweep
from rtl_py.sudoku.engine.jobs import (
    JOB_DEDUCE,
    JOB_GRADE,
    JOB_KEEP,
    JOB_LIFT,
    JOB_NONE,
    JOB_POINT,
    JOB_PROVE,
    JOB_SEARCH,
    JOB_SEED,
)
from rtl_py.sudoku.schedule import DECIDE_SLOT, STEP_SLOT

State = enum("RESTING", "SWEEPING", "SOLVING")


@entity
def sudoku_sweeper(
    clk: In,
    reset: In,
    slot: In,
    job: In,  # steady until `done`; a sweep begins whenever there is one
    address: In,  # the solver's counter, which is the sweep's too
    retry: In,  # with `decide`: stay on this cell for another round
    solver_busy: In,
    sweep: Flipped[Sweep],
    solver_start: Out,  # for one clock, after the last cell
    done: Out,  # for one clock
) -> Parts:
    """Visits the 81 cells, one in each round of 16 clocks, then runs the solver if the job does.

    In a round the cell is read, may be written, and is read back for the solver: see schedule.py.
    """
    state = Signal(State.RESTING)
    round_end = bit()
    staying = bit()

    @always(clk.posedge)
    def keep_time() -> None:
        round_end.next = slot == STEP_SLOT - 1
        if sweep.decide:
            staying.next = retry

    @always_comb
    def strobe() -> None:
        sweep.opening.next = round_end and state == State.RESTING and job != JOB_NONE
        sweep.step.next = round_end and state == State.SWEEPING and not staying
        sweep.load.next = sweep.step and not (
            job == JOB_PROVE or job == JOB_KEEP or job == JOB_POINT
        )

    @always_seq(clk.posedge, reset)
    def advance() -> None:
        sweep.decide.next = slot == DECIDE_SLOT - 1 and state == State.SWEEPING
        solver_start.next = False
        done.next = False
        # Only the last cell has a 2 in all four places.
        last_cell = address[7] and address[5] and address[3] and address[1]
        if sweep.opening:
            state.next = State.SWEEPING
        elif sweep.step and last_cell:
            state.next = State.SOLVING
            solver_start.next = (
                job == JOB_SEED
                or job == JOB_LIFT
                or job == JOB_PROVE
                or job == JOB_GRADE
                or job == JOB_SEARCH
                or job == JOB_KEEP
                or job == JOB_DEDUCE
            )
        elif round_end and state == State.SOLVING and not solver_busy:
            state.next = State.RESTING
            done.next = True

    return keep_time, strobe, advance
