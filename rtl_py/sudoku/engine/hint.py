"""The chain of jobs that gives a hint."""

from myhdl import always, always_comb

from rtl_py.common.entity import ABSENT, In, Out, Parts, bits, entity
from rtl_py.sudoku.engine.jobs import JOB_DEDUCE, JOB_NONE, JOB_POINT

# The reasons for a hint, after the solver's four.
BY_MISTAKE = 4
BY_FEWEST = 5


@entity
def sudoku_hint(
    clk: In,
    job: In,
    job_done: In,  # for one clock at the end of `job`; `seen` and `found` are valid with it
    seen: In,
    found: In,
    mistakes: In,  # anywhere on the board
    mistaken: In,  # this and the next two are about the cell that the sweep is on
    empty: In,
    count: In,
    worth_a_hint: Out,
    next_job: Out,  # valid with `job_done`; JOB_NONE after the last, and for others' jobs
    single_reason: In = ABSENT,  # the solver's, for its step
    reason: Out = ABSENT,  # from the end of the hint until the next
    *,
    full: bool = False,
) -> Parts:
    """Leads the cursor to a wrong digit, or else to an empty cell with the fewest candidates.

    The solver has made one step by then, so a cell that follows by any single has one candidate.
    The board must not be both full and right.
    """
    fewest = bits(4)  # no empty cell has fewer candidates

    @always(clk.posedge)
    def widen() -> None:
        if job == JOB_DEDUCE:
            fewest.next = 0
        elif job_done and not seen:
            fewest.next = fewest + 1
        if full and job == JOB_POINT:
            if mistakes:
                reason.next = BY_MISTAKE
            elif fewest == 1:
                reason.next = single_reason
            else:
                reason.next = BY_FEWEST

    @always_comb
    def choose() -> None:
        worth_a_hint.next = mistaken or (not mistakes and empty and count == fewest)
        if job == JOB_DEDUCE or (job == JOB_POINT and not found):
            next_job.next = JOB_POINT
        else:
            next_job.next = JOB_NONE

    return widen, choose
