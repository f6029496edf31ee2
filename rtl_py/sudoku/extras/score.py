"""The clock and the count of hints."""

from typing import Any

from myhdl import always, always_seq

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity, reset_line
from rtl_py.sudoku.engine.jobs import JOB_CLEAR, JOB_DEDUCE, JOB_SCRUB
from rtl_py.sudoku.pages import PAGE_FILLED_IN, PAGE_MAKING, PAGE_WON

FRAMES_PER_SECOND = 60
FIRST_HINT_FIELD = 5


@entity
def wheel(clk: In, reset: In, turn: In, value: Out, carry: Out, *, places: int) -> Parts:
    """One wheel of a counter. `carry` is high for the clock after it wraps."""
    LAST = places - 1

    @always_seq(clk.posedge, reset)
    def count() -> None:
        carry.next = turn and value == LAST
        if turn:
            if value == LAST:
                value.next = 0
            else:
                value.next = value + 1

    return (count,)


@entity
def sudoku_score(
    clk: In,
    y: In,
    line_end: In,
    page: In,
    start: In,
    first_job: In,
    field: In,  # 0 to 4: hours, minutes, seconds. 5 and 6: hints
    digit: Out,  # that field's, one clock later
) -> Parts:
    """Times a game and counts its hints, from its start or restart until it is won or solved.

    A second is 60 frames. The clock wraps after ten hours, and the hints stop at 99.
    """
    clear = reset_line()
    frame, hinted, second, ten_seconds, minute, ten_minutes, hour, ten_hints = (
        bit() for _ in range(8)
    )
    hours, minutes, seconds, hints, hint_tens = (bits(4) for _ in range(5))
    minute_tens, second_tens = bits(3), bits(3)

    @always(clk.posedge)
    def watch() -> None:
        clear.next = start and (first_job == JOB_CLEAR or first_job == JOB_SCRUB)
        running = not (page == PAGE_WON or page == PAGE_FILLED_IN or page == PAGE_MAKING)
        # At line 520, where the digits change unseen.
        frame.next = running and line_end and y[9] and y[4:] == 8
        hinted.next = start and first_job == JOB_DEDUCE and not (hint_tens == 9 and hints == 9)

    @always(clk.posedge)
    def read_out() -> None:
        if field == 0:
            digit.next = hours
        elif field == 1:
            digit.next = minute_tens
        elif field == 2:
            digit.next = minutes
        elif field == 3:
            digit.next = second_tens
        elif field == 4:
            digit.next = seconds
        elif field == 5:
            digit.next = hint_tens
        else:
            digit.next = hints

    def wheel_of(places: int) -> dict[str, Any]:
        return {"places": places, "name": f"wheel_of_{places}"}

    return (
        watch,
        wheel(clk, clear, frame, bits(6), second, **wheel_of(FRAMES_PER_SECOND)),
        wheel(clk, clear, second, seconds, ten_seconds, **wheel_of(10)),
        wheel(clk, clear, ten_seconds, second_tens, minute, **wheel_of(6)),
        wheel(clk, clear, minute, minutes, ten_minutes, **wheel_of(10)),
        wheel(clk, clear, ten_minutes, minute_tens, hour, **wheel_of(6)),
        wheel(clk, clear, hour, hours, bit(), **wheel_of(10)),
        wheel(clk, clear, hinted, hints, ten_hints, **wheel_of(10)),
        wheel(clk, clear, ten_hints, hint_tens, bit(), **wheel_of(10)),
        read_out,
    )
