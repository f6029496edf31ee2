"""What each job writes to the board."""

from myhdl import always, always_comb

from rtl_py.common.entity import In, Out, Parts, bit, entity
from rtl_py.sudoku.engine.board import ENTRY_CLUE, ENTRY_EMPTY, ENTRY_REVEALED, ENTRY_UNTRIED_CLUE
from rtl_py.sudoku.engine.jobs import (
    JOB_CLEAR,
    JOB_FILL_IN,
    JOB_KEEP,
    JOB_LIFT,
    JOB_PUT_BACK,
    JOB_REVEAL,
    JOB_SCRUB,
    JOB_SEED,
    JOB_TYPE,
)


@entity
def sudoku_editor(
    clk: In,
    job: In,
    drafting: In,  # an own puzzle is being typed, so clues may change too
    typed: In,  # the digit for JOB_TYPE
    decide: In,  # the inputs below are steady for the clock before this, and with it
    at_cursor: In,
    at_mirror: In,
    found: In,  # this sweep has already written a cell
    solution: In,
    empty: In,
    locked: In,
    revealed: In,
    digit: In,  # a random digit, new in each round
    possible: In,
    retry: Out,  # with `decide`: the job wants a digit, and this one will not do
    write: Out,  # only with `decide`
    data: Out,
) -> Parts:
    """Decides whether the job changes the cell that the sweep is on, and what to."""
    chosen = bit()
    wants_digit = bit()

    @always(clk.posedge)
    def choose() -> None:
        wants_digit.next = job == JOB_SEED or job == JOB_KEEP
        if job == JOB_SCRUB or job == JOB_KEEP:
            chosen.next = True
        elif job == JOB_SEED:
            chosen.next = empty and not found
        elif job == JOB_LIFT or job == JOB_PUT_BACK:
            chosen.next = at_cursor or at_mirror
        elif job == JOB_TYPE or job == JOB_REVEAL:
            chosen.next = at_cursor and (drafting or not locked)
        elif job == JOB_CLEAR or job == JOB_FILL_IN:
            chosen.next = drafting or not locked or revealed
        else:
            chosen.next = False

    @always_comb
    def compose() -> None:
        retry.next = chosen and wants_digit and not possible
        write.next = decide and chosen and not retry
        if wants_digit:
            data.next[8:4] = digit
        else:
            data.next[8:4] = solution
        if job == JOB_TYPE:
            data.next[4:] = typed
        elif job == JOB_SEED:
            data.next[4:] = ENTRY_UNTRIED_CLUE
        elif job == JOB_PUT_BACK or (job == JOB_KEEP and not empty):
            data.next[4:] = ENTRY_CLUE
        elif job == JOB_REVEAL or job == JOB_FILL_IN:
            data.next[4:] = ENTRY_REVEALED
        else:
            data.next[4:] = ENTRY_EMPTY

    return choose, compose
