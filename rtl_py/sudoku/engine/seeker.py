"""What a sweep finds out about the board."""

from myhdl import always, always_comb

from rtl_py.common.entity import In, Out, Parts, bit, entity
from rtl_py.sudoku.engine.jobs import JOB_PICK, JOB_POINT


@entity
def sudoku_seeker(
    clk: In,
    job: In,
    opening: In,
    step: In,
    write: In,
    at_cursor: In,
    empty: In,
    untried: In,
    mistaken: In,
    worth_a_hint: In,  # like the cell's flags, valid with `step` and the clock before
    lucky: In,  # high on a few clocks, at random
    walk: Out,  # with `step`: move the cursor to the next cell
    seen: Out,  # some cell is of the kind that the job seeks. All four are valid after the sweep
    found: Out,  # the cursor has stopped on one; or, in other jobs, a cell was written
    gaps: Out,  # some cell is empty
    mistakes: Out,  # some digit is wrong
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
        walk.next = step and seeking and at_cursor and not taken

    @always(clk.posedge)
    def note() -> None:
        wanted.next = worth_a_hint if job == JOB_POINT else untried
        if opening:
            seen.next = False
            found.next = False
        else:
            seen.next = seen or (step and wanted)
            found.next = found or write or (step and seeking and at_cursor and taken)
        # A seek changes nothing, and a hint needs to know of mistakes while it seeks.
        if opening and not seeking:
            gaps.next = False
            mistakes.next = False
        elif step:
            gaps.next = gaps or empty
            mistakes.next = mistakes or mistaken

    return judge, note
