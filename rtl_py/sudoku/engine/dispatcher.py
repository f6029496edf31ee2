"""Which job is running."""

from myhdl import always, always_comb, always_seq

from rtl_py.common.entity import ABSENT, In, Out, Parts, bits, entity
from rtl_py.sudoku.engine.jobs import (
    EASY,
    HARD,
    JOB_BITS,
    JOB_CLEAR,
    JOB_DEDUCE,
    JOB_GRADE,
    JOB_KEEP,
    JOB_LIFT,
    JOB_NONE,
    JOB_POINT,
    JOB_SEARCH,
    JOB_SEED,
    JOB_TYPE,
    MEDIUM,
)
from rtl_py.sudoku.solver.codes import NAKED, ONE_STEP, SEARCH, SINGLES, SOLVED


@entity
def sudoku_dispatcher(
    clk: In,
    reset: In,
    start: In,  # for one clock, while not `busy`
    first_job: In,  # with `start`
    level: In,
    drafting: In,
    job_done: In,  # for one clock; the inputs below are valid with it
    generator_job: In,
    hint_job: In,
    verdict: In,
    at_end: In,
    seek_walk: In,
    job: Out,  # from the clock after `start` or `job_done`
    effort: Out,  # for the solver; one clock after `job`
    counting: Out,  # for the probe
    home: Out,  # for the cursor; straight from a register
    walk: Out,  # for the cursor
    busy: Out,  # from the clock after `start`
    done: Out,  # for one clock, as `busy` falls
    pairs: Out = ABSENT,  # with `effort`
    *,
    full: bool = False,
) -> Parts:
    """Runs a chain of jobs to its end, and sets the solver, the probe and the cursor for each."""
    next_job = bits(JOB_BITS)

    @always_comb
    def follow() -> None:
        if job == JOB_SEARCH and verdict == SOLVED:
            next_job.next = JOB_KEEP
        else:
            next_job.next = generator_job | hint_job
        counting.next = job == JOB_POINT

    @always_seq(clk.posedge, reset)
    def advance() -> None:
        if start:
            job.next = first_job
        elif job_done:
            job.next = next_job
        busy.next = start or job != JOB_NONE
        done.next = busy and job == JOB_NONE

    @always(clk.posedge)
    def prepare() -> None:
        walk.next = seek_walk or (job_done and job == JOB_TYPE and drafting and not at_end)
        home.next = job == JOB_GRADE or job == JOB_CLEAR
        if full:
            pairs.next = job == JOB_LIFT and level == HARD
        if job == JOB_DEDUCE:
            effort.next = ONE_STEP
        elif (job == JOB_LIFT and level == EASY) or (job == JOB_GRADE and level != HARD):
            effort.next = NAKED
        elif job == JOB_SEED or job == JOB_GRADE or (job == JOB_LIFT and (full or level == MEDIUM)):
            effort.next = SINGLES
        else:
            effort.next = SEARCH

    return follow, advance, prepare
