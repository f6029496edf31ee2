"""The course of a game: which key, on which page, leads where."""

from myhdl import always, always_comb, always_seq

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity
from rtl_py.common.menu import menu_choice
from rtl_py.hanoi.codes import BEST_MOVE, BY_HAND
from rtl_py.hanoi.pages import (
    OTHER_GAMES,
    PAGE_LEGEND,
    PAGE_MENU,
    PAGE_START,
    SAY_DISCS,
    SAY_HINT,
    SAY_LEGEND,
    SAY_NOTHING,
    SAY_PAUSED,
    SAY_SOLVED,
    SAY_TOO_BIG,
    SAY_WON,
)
from rtl_py.keyboard.keys import (
    ARROW_BIT,
    ENTER_BIT,
    FORWARD_BIT,
    KEY_PLUS,
    NOT_DIGIT_BIT,
    SIDEWAYS_BIT,
)

FIRST_DISCS = 3
ITEM_RESUME, ITEM_HINT, ITEM_SOLVE, ITEM_RESTART, ITEM_QUIT = range(5)


@entity
def hanoi_flow(
    clk: In,
    reset: In,
    line_end: In,
    pressed: In,
    key: In,
    solved: In,
    moved: In,  # for one clock: a disc has changed pegs
    too_big: In,
    paused: In,
    page: Out,
    message: Out,
    choice: Out,  # the highlighted item, on a page with a menu
    largest: Out,
    method: Out,  # or else PAGE_START or PAGE_LEGEND
    fresh: Out,  # resets the engine, for a line or more; straight from a register
    fresh_pace: Out,  # back to the first speed
    watching: Out,  # the machine may move
    pace_arrow: Out,  # keys, each for one clock, the one after `line_end`
    hand_arrow: Out,
    hand_digit: Out,
    let_go: Out,  # the hand must be empty
    leave: Out = ABSENT,  # for one clock
    *,
    full: bool = False,
) -> Parts:
    """Follows the keys from page to page.

    A key waits for the end of the line. So every move is made early in a line, and the engine is
    at rest when the next key comes, and when the screen borrows its RAM.
    """
    LAST_NUMBER = OTHER_GAMES if full else PAGE_LEGEND
    LAST_FIRST_ITEM = LAST_NUMBER - 1
    FIRST_LARGEST = FIRST_DISCS - 1
    waiting, enter, digit, arrow, plus = bit(), bit(), bit(), bit(), bit()
    in_menu, at_start, playing, hint, hinted = bit(), bit(), bit(), bit(), bit()
    move, rewind, last_item, number = bit(), bit(), bits(3), bits(3)
    largest_disc = bits(3, FIRST_LARGEST)

    @always(clk.posedge)
    def sort_keys() -> None:
        waiting.next = not reset and (pressed or (waiting and not line_end))
        heeded = waiting and line_end
        other = key[NOT_DIGIT_BIT]
        numbered = at_start and key >= 1 and key <= LAST_NUMBER
        enter.next = heeded and ((other and key[ENTER_BIT]) or numbered)
        digit.next = heeded and not other
        arrow.next = heeded and other and key[ARROW_BIT]
        plus.next = heeded and key == KEY_PLUS
        if other:
            number.next = choice + 1
        else:
            number.next = key[3:]
        restart = enter and in_menu and choice == ITEM_RESTART
        fresh.next = reset or at_start or restart or (fresh and not line_end)

    @always_comb
    def describe() -> None:
        at_start.next = method == PAGE_START
        largest.next = largest_disc
        last_item.next = ITEM_QUIT if in_menu else LAST_FIRST_ITEM

    @always(clk.posedge)
    def permit() -> None:
        running = not (enter or in_menu or solved)
        playing.next = running and method == BY_HAND
        watching.next = running and method > BY_HAND and method != PAGE_LEGEND
        let_go.next = hint or method != BY_HAND
        fresh_pace.next = fresh or (enter and in_menu and choice == ITEM_SOLVE)

    @always_comb
    def route() -> None:
        move.next = arrow and (in_menu or (at_start and not key[SIDEWAYS_BIT]))
        rewind.next = enter or reset
        pace_arrow.next = arrow and watching
        hand_arrow.next = arrow and playing
        hand_digit.next = digit and playing
        hint.next = (plus and playing) or (enter and in_menu and choice == ITEM_HINT)

    @always_seq(clk.posedge, reset)
    def turn() -> None:
        if full:
            leave.next = enter and at_start and number == OTHER_GAMES
        hinted.next = hint or (hinted and not moved and not fresh)
        if arrow and at_start and key[SIDEWAYS_BIT]:
            if key[FORWARD_BIT]:
                largest_disc.next = largest_disc + 1
            else:
                largest_disc.next = largest_disc - 1
        if enter:
            in_menu.next = playing or watching
            if at_start:
                if number != OTHER_GAMES:
                    method.next = number
            elif in_menu:
                if choice == ITEM_QUIT:
                    method.next = PAGE_START
                elif choice == ITEM_SOLVE:
                    method.next = BEST_MOVE
                elif choice == ITEM_HINT or (choice == ITEM_RESTART and method == BEST_MOVE):
                    method.next = BY_HAND
            elif not (playing or watching):
                method.next = PAGE_START

    @always(clk.posedge)
    def tell() -> None:
        if in_menu:
            page.next = PAGE_MENU
        else:
            page.next = method
        if at_start:
            message.next = SAY_DISCS
        elif method == PAGE_LEGEND:
            message.next = SAY_LEGEND
        elif in_menu:
            message.next = SAY_NOTHING
        elif solved:
            message.next = SAY_WON if method == BY_HAND else SAY_SOLVED
        elif method != BY_HAND:
            message.next = SAY_PAUSED if paused else SAY_NOTHING
        elif too_big:
            message.next = SAY_TOO_BIG
        else:
            message.next = SAY_HINT if hinted else SAY_NOTHING

    return (
        sort_keys,
        describe,
        permit,
        route,
        menu_choice(clk, rewind, move, key(FORWARD_BIT), last_item, choice),
        turn,
        tell,
    )
