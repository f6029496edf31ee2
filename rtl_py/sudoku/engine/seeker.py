"""What a sweep finds out about the board."""

from typing import Annotated

from myhdl import always, always_comb

from rtl_py.common.entity import (
    Flipped,
    In,
    Out,
    Parts,
    bit,
    entity,
    only,
)
from rtl_py.sudoku.engine.buses import Findings, Sweep, Word
from rtl_py.sudoku.engine.jobs import JOB_PICK, JOB_POINT


@entity
def sudoku_seeker(
    clk: In,
    job: In,
    sweep: Annotated[Sweep, only("opening", "step")],
    write: In,  # the editor changes the cell
    at_cursor: In,
    word: Annotated[Word, only("empty", "untried", "mistaken")],
    worth_a_hint: In,  # like the word, valid with `step` and the clock before
    lucky: In,  # high on a few clocks, at random
    walk: Out,  # with `step`: move the cursor to the next cell
    findings: Flipped[Findings],
) -> Parts:
    """Walks the cursor to a cell that the job seeks, and notes whether the board is full and right.

    When the sweep reaches the cursor on a cell that will not do, it takes the cursor along. So the
    cursor needs no way to be loaded. If it runs off the end, the next sweep picks it up at the top.
    """
    seeking = bit()
    wanted = bit()
    taken = bit()

    @always_comb
    def judge() -> None:
        seeking.next = job == JOB_PICK or job == JOB_POINT
        taken.next = wanted and (lucky or job == JOB_POINT)
        walk.next = sweep.step and seeking and at_cursor and not taken

    @always(clk.posedge)
    def note() -> None:
        wanted.next = worth_a_hint if job == JOB_POINT else word.untried
        if sweep.opening:
            findings.seen.next = False
            findings.found.next = False
        else:
            findings.seen.next = findings.seen or (sweep.step and wanted)
            findings.found.next = (
                findings.found or write or (sweep.step and seeking and at_cursor and taken)
            )
        # A seek changes nothing, and a hint needs to know of mistakes while it seeks.
        if sweep.opening and not seeking:
            findings.gaps.next = False
            findings.mistakes.next = False
        elif sweep.step:
            findings.gaps.next = findings.gaps or word.empty
            findings.mistakes.next = findings.mistakes or word.mistaken

    return judge, note
