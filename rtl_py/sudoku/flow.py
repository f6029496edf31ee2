"""The course of a game: which key, on which page, starts which job and leads where."""

from myhdl import always, always_comb, always_seq

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, entity
from rtl_py.sudoku.engine.jobs import (
    JOB_CLEAR,
    JOB_DEDUCE,
    JOB_FILL_IN,
    JOB_NONE,
    JOB_REVEAL,
    JOB_SCRUB,
    JOB_SEARCH,
    JOB_TYPE,
)
from rtl_py.sudoku.pages import (
    PAGE_ACCEPTED,
    PAGE_CHECKING,
    PAGE_DRAFT,
    PAGE_DRAFT_MENU,
    PAGE_FILLED_IN,
    PAGE_MAKING,
    PAGE_MANY_SOLUTIONS,
    PAGE_NO_SOLUTION,
    PAGE_OFFER,
    PAGE_OFFER_MENU,
    PAGE_PLAY,
    PAGE_PLAY_MENU,
    PAGE_START,
    PAGE_WON,
    PAGE_WRONG,
)
from rtl_py.sudoku.solver.codes import NONE, UNIQUE

# The first menu's items after the three levels.
OWN_PUZZLE = 3
OTHER_GAMES = 4


@entity
def sudoku_flow(
    clk: In,
    reset: In,
    enter: In,  # this and the next five come from sudoku_controls
    digit: In,
    move: In,
    hint: In,
    choice: In,
    level: In,
    engine_done: In,  # for one clock; the next four are valid with it
    verdict: In,
    changed: In,
    gaps: In,
    mistakes: In,
    page: Out,
    start: Out,  # for the clock after the key
    first_job: Out,  # with `start`
    rewind: Out,  # the menu's highlight
    cancel: Out,  # resets the engine; straight from a register
    busy: Out,  # a puzzle is being made or checked
    typed: In = ABSENT,  # with `digit`
    undo: In = ABSENT,
    redo: In = ABSENT,
    toggle_pencil: In = ABSENT,
    pencil: Out = ABSENT,  # digits make marks
    mark: Out = ABSENT,  # for the clock after such a digit
    leave: Out = ABSENT,  # for one clock: back to the launcher
    *,
    full: bool = False,
) -> Parts:
    """Follows the keys and the engine's answers from page to page."""
    writes = bit()  # a digit for the board itself

    @always_comb
    def describe() -> None:
        busy.next = page == PAGE_MAKING or page == PAGE_CHECKING
        rewind.next = engine_done or cancel
        start.next = first_job != JOB_NONE
        writes.next = digit and not (full and pencil and typed != 0)

    @always(clk.posedge)
    def announce() -> None:
        cancel.next = reset or (enter and page == PAGE_CHECKING)
        if full:
            pencil.next = pencil != toggle_pencil and page != PAGE_START
            mark.next = digit and pencil
            leave.next = enter and page == PAGE_START and level == OTHER_GAMES

    @always_seq(clk.posedge, reset)
    def turn() -> None:
        first_job.next = JOB_NONE
        if page == PAGE_START:
            if enter and level == OWN_PUZZLE:
                page.next = PAGE_DRAFT
                first_job.next = JOB_CLEAR
            elif enter and not (full and level == OTHER_GAMES):
                page.next = PAGE_MAKING
                first_job.next = JOB_SCRUB
        elif page == PAGE_MAKING:
            if engine_done:
                page.next = PAGE_PLAY
        elif page == PAGE_PLAY:
            if enter:
                page.next = PAGE_PLAY_MENU
            elif writes:
                first_job.next = JOB_TYPE
            elif hint:
                page.next = PAGE_OFFER
                first_job.next = JOB_DEDUCE
            elif engine_done and changed and not gaps:
                page.next = PAGE_WRONG if mistakes else PAGE_WON
        elif page == PAGE_OFFER:
            if enter:
                page.next = PAGE_OFFER_MENU
            elif digit or hint or move or (full and (undo or redo)):
                page.next = PAGE_PLAY
            if writes:
                first_job.next = JOB_TYPE
            elif hint:
                first_job.next = JOB_REVEAL
        elif page == PAGE_PLAY_MENU or page == PAGE_OFFER_MENU:
            offered = page == PAGE_OFFER_MENU
            if enter:
                if choice == 0:
                    page.next = PAGE_OFFER if offered else PAGE_PLAY
                elif choice == 1:
                    page.next = PAGE_PLAY if offered else PAGE_OFFER
                    first_job.next = JOB_REVEAL if offered else JOB_DEDUCE
                elif choice == 2:
                    page.next = PAGE_FILLED_IN
                    first_job.next = JOB_FILL_IN
                elif choice == 3:
                    page.next = PAGE_PLAY
                    first_job.next = JOB_CLEAR
                elif not full or choice == 4:
                    page.next = PAGE_START
                else:
                    page.next = PAGE_OFFER if offered else PAGE_PLAY
        elif page == PAGE_WRONG:
            if enter:
                page.next = PAGE_START if choice[1] else PAGE_PLAY
                if choice[0]:
                    first_job.next = JOB_CLEAR
        elif page == PAGE_DRAFT or page == PAGE_NO_SOLUTION or page == PAGE_MANY_SOLUTIONS:
            if enter:
                page.next = PAGE_DRAFT_MENU
            elif digit:
                page.next = PAGE_DRAFT
                first_job.next = JOB_TYPE
        elif page == PAGE_DRAFT_MENU:
            if enter:
                if choice[2:] == 0:
                    page.next = PAGE_CHECKING
                    first_job.next = JOB_SEARCH
                elif choice[2:] == 1:
                    page.next = PAGE_DRAFT
                elif choice[2:] == 2:
                    page.next = PAGE_DRAFT
                    first_job.next = JOB_CLEAR
                else:
                    page.next = PAGE_START
        elif page == PAGE_CHECKING:
            if enter:
                page.next = PAGE_DRAFT
            elif engine_done:
                if verdict == UNIQUE:
                    page.next = PAGE_ACCEPTED
                elif verdict == NONE:
                    page.next = PAGE_NO_SOLUTION
                else:
                    page.next = PAGE_MANY_SOLUTIONS
        elif page == PAGE_ACCEPTED:
            # With no gaps there is nothing to play, and nothing to win.
            if enter and gaps and not choice[0]:
                page.next = PAGE_PLAY
                first_job.next = JOB_CLEAR
            elif enter:
                page.next = PAGE_FILLED_IN
                first_job.next = JOB_FILL_IN
        elif enter:
            page.next = PAGE_START

    return describe, announce, turn
