"""The chain of jobs that makes a puzzle."""

from typing import Annotated

from myhdl import always, always_comb

from rtl_py.common.entity import (
    In,
    Out,
    Parts,
    bit,
    bits,
    entity,
    only,
)
from rtl_py.sudoku.engine.buses import Chain, Findings
from rtl_py.sudoku.engine.jobs import (
    EASY,
    HARD,
    JOB_GRADE,
    JOB_LIFT,
    JOB_NONE,
    JOB_PICK,
    JOB_PROVE,
    JOB_PUT_BACK,
    JOB_SCRUB,
    JOB_SEED,
)
from rtl_py.sudoku.solver.codes import NONE, SOLVED, STUCK, UNIQUE

EASY_PAIRS = 22  # leaves 37 clues, or 38 if the centre was one of the pairs


@entity
def sudoku_generator(
    clk: In,
    chain: Annotated[Chain, only("job", "job_done", "level")],
    verdict: In,  # the solver's, with `job_done`
    findings: Annotated[Findings, only("seen", "found", "gaps")],
    next_job: Out,  # valid with `job_done`; JOB_NONE after the last, and for others' jobs
    *,
    full: bool = False,
) -> Parts:
    """Fills a grid at random, then takes out clues for as long as the level can do without them.

    The grid grows a cell at a time, by digits that the solver still allows; a dead end starts it
    again. Then each of the 41 symmetric pairs is tried once, in random order, and stays out if the
    level's techniques still finish the puzzle. To finish without a guess is to be unique, so only
    a search needs a proof. A puzzle that the level below can finish is thrown away.

    Hard may search in the course edition. In the full one it has pairs, and never guesses.
    """
    lifted = bits(5)  # pairs that are out
    enough = bit()

    @always(clk.posedge)
    def count() -> None:
        if chain.job == JOB_SCRUB:
            lifted.next = 0
        elif chain.job_done and chain.job == JOB_LIFT and verdict == SOLVED:
            lifted.next = lifted + 1
        enough.next = chain.level == EASY and (lifted & EASY_PAIRS) == EASY_PAIRS

    @always_comb
    def choose() -> None:
        if chain.job == JOB_SCRUB:
            next_job.next = JOB_SEED
        elif chain.job == JOB_SEED:
            if verdict == NONE:
                next_job.next = JOB_SCRUB
            elif findings.gaps:
                next_job.next = JOB_SEED
            else:
                next_job.next = JOB_PICK
        elif chain.job == JOB_PICK:
            if enough or not findings.seen:
                next_job.next = JOB_GRADE
            elif findings.found:
                next_job.next = JOB_LIFT
            else:
                next_job.next = JOB_PICK
        elif chain.job == JOB_LIFT:
            if verdict != SOLVED:
                next_job.next = JOB_PUT_BACK
            elif chain.level == HARD and not full:
                next_job.next = JOB_PROVE
            else:
                next_job.next = JOB_PICK
        elif chain.job == JOB_PROVE:
            if verdict == UNIQUE:
                next_job.next = JOB_PICK
            else:
                next_job.next = JOB_PUT_BACK
        elif chain.job == JOB_PUT_BACK:
            next_job.next = JOB_PICK
        elif chain.job == JOB_GRADE:
            if enough or (chain.level != EASY and verdict == STUCK):
                next_job.next = JOB_NONE
            else:
                next_job.next = JOB_SCRUB
        else:
            next_job.next = JOB_NONE

    return count, choose
