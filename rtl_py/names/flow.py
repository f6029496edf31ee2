"""The course of a listing: which key, on which page, leads where."""

from myhdl import always, always_comb, always_seq

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity
from rtl_py.common.menu import menu_choice
from rtl_py.keyboard.keys import ARROW_BIT, ENTER_BIT, FORWARD_BIT, NOT_DIGIT_BIT, SIDEWAYS_BIT
from rtl_py.names.engine import FEWEST_LETTERS, MOST_LETTERS
from rtl_py.names.pages import PAGE_END, PAGE_MENU, PAGE_START, PAGE_WATCH

FIRST_LETTERS = 13


@entity
def names_flow(
    clk: In,
    reset: In,
    pressed: In,
    key: In,
    tick: In,  # from the pace
    exhausted: In,
    page: Out,
    choice: Out,  # the highlighted item, on a page with a menu
    letters: Out,  # changes only while `clear` is high
    clear: Out,  # resets all that belongs to one listing; straight from a register
    steer: Out,  # an arrow for the pace, on the clock of `pressed`
    step: Out,  # one clock after `tick`, while the names are being watched
    leave: Out = ABSENT,  # for one clock
    *,
    full: bool = False,
) -> Parts:
    """Follows the keys from page to page, one clock behind `pressed`."""
    size = bits(4, FIRST_LETTERS)
    enter, arrow, move, rewind = bit(), bit(), bit(), bit()
    last_item = bits(2)

    @always_comb
    def sort_keys() -> None:
        enter.next = pressed and key[NOT_DIGIT_BIT] and key[ENTER_BIT]
        arrow.next = pressed and key[NOT_DIGIT_BIT] and key[ARROW_BIT]

    @always_comb
    def describe() -> None:
        letters.next = size
        steer.next = arrow and page == PAGE_WATCH
        move.next = arrow and (page == PAGE_MENU or not key[SIDEWAYS_BIT])
        rewind.next = enter or reset
        if page == PAGE_MENU:
            last_item.next = 2
        else:
            last_item.next = 1 if full else 0

    @always(clk.posedge)
    def control() -> None:
        clear.next = reset or page == PAGE_START or (enter and page == PAGE_MENU and choice[0])
        step.next = tick and page == PAGE_WATCH

    @always_seq(clk.posedge, reset)
    def turn() -> None:
        if full:
            leave.next = enter and page == PAGE_START and choice[0]
        if page == PAGE_START:
            if enter and not choice[0]:
                page.next = PAGE_WATCH
            if arrow and key[SIDEWAYS_BIT]:
                if key[FORWARD_BIT] and size == MOST_LETTERS:
                    size.next = FEWEST_LETTERS
                elif key[FORWARD_BIT]:
                    size.next = size + 1
                elif size == FEWEST_LETTERS:
                    size.next = MOST_LETTERS
                else:
                    size.next = size - 1
        elif page == PAGE_WATCH:
            if enter:
                page.next = PAGE_MENU
            elif exhausted:
                page.next = PAGE_END
        elif page == PAGE_MENU:
            if enter:
                page.next = PAGE_START if choice[1] else PAGE_WATCH
        elif enter:
            page.next = PAGE_START

    return (
        sort_keys,
        describe,
        menu_choice(clk, rewind, move, key(FORWARD_BIT), last_item, choice).named("names_choice"),
        control,
        turn,
    )
