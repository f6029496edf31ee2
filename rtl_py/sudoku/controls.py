"""What a key means on the present page."""

from myhdl import always, always_comb

from rtl_py.common.entity import ABSENT, In, Out, Parts, bit, bits, entity
from rtl_py.common.menu import menu_choice
from rtl_py.keyboard.keys import (
    ARROW_BIT,
    ENTER_BIT,
    FORWARD_BIT,
    KEY_MINUS,
    KEY_PLUS,
    KEY_SLASH,
    KEY_STAR,
    NOT_DIGIT_BIT,
)
from rtl_py.sudoku.pages import (
    PAGE_ACCEPTED,
    PAGE_CHECKING,
    PAGE_DRAFT,
    PAGE_DRAFT_MENU,
    PAGE_MANY_SOLUTIONS,
    PAGE_NO_SOLUTION,
    PAGE_OFFER,
    PAGE_OFFER_MENU,
    PAGE_PLAY,
    PAGE_PLAY_MENU,
    PAGE_START,
    PAGE_WRONG,
)

UNDO_ITEM, REDO_ITEM, PENCIL_ITEM = 5, 6, 7


@entity
def sudoku_controls(
    clk: In,
    pressed: In,
    key: In,
    page: In,
    engine_busy: In,
    rewind: In,  # put the highlight back on the first item
    enter: Out,  # Enter, or an item's number. Like the next three, for the clock after `pressed`
    digit: Out,
    move: Out,
    hint: Out,
    choice: Out,  # the highlighted item; it is the first again after `enter`
    level: Out,  # the first menu's item, with `enter` and until that menu is back
    drafting: Out,  # the page belongs to typing an own puzzle
    undo: Out = ABSENT,  # for one clock, by key or by menu, as are the next two
    redo: Out = ABSENT,
    toggle_pencil: Out = ABSENT,
    *,
    full: bool = False,
) -> Parts:
    """Sorts the keys, and works the menus.

    While the engine is busy, the only key that counts is the Enter that cancels a check.
    """
    LAST_START_ITEM = 4 if full else 3
    LAST_NUMBER = LAST_START_ITEM + 1
    LAST_GAME_ITEM = PENCIL_ITEM if full else 4
    LEVEL_BITS = len(level)
    playing, in_game_menu, on_board = bit(), bit(), bit()
    arrow, restart = bit(), bit()
    last_item = bits(3)

    @always_comb
    def describe() -> None:
        typing = page == PAGE_DRAFT or page == PAGE_NO_SOLUTION or page == PAGE_MANY_SOLUTIONS
        playing.next = page == PAGE_PLAY or page == PAGE_OFFER
        in_game_menu.next = page == PAGE_PLAY_MENU or page == PAGE_OFFER_MENU
        on_board.next = typing or playing
        drafting.next = typing or page == PAGE_DRAFT_MENU or page == PAGE_CHECKING
        move.next = arrow and on_board
        restart.next = rewind or enter
        if page == PAGE_ACCEPTED:
            last_item.next = 1
        elif page == PAGE_WRONG:
            last_item.next = 2
        elif page == PAGE_START:
            last_item.next = LAST_START_ITEM
        elif in_game_menu:
            last_item.next = LAST_GAME_ITEM
        else:
            last_item.next = 3

    @always(clk.posedge)
    def sort() -> None:
        heeded = pressed and (not engine_busy or page == PAGE_CHECKING)
        other = key[NOT_DIGIT_BIT]
        numbered = page == PAGE_START and key >= 1 and key <= LAST_NUMBER
        enter.next = heeded and ((other and key[ENTER_BIT]) or numbered)
        digit.next = heeded and not other and on_board
        arrow.next = heeded and other and key[ARROW_BIT]
        if full:
            taken = enter and in_game_menu
            hint.next = heeded and key == KEY_PLUS
            undo.next = (heeded and playing and key == KEY_MINUS) or (taken and choice == UNDO_ITEM)
            redo.next = (heeded and playing and key == KEY_SLASH) or (taken and choice == REDO_ITEM)
            toggle_pencil.next = (heeded and playing and key == KEY_STAR) or (
                taken and choice == PENCIL_ITEM
            )
        else:
            hint.next = heeded and other and not key[ARROW_BIT] and not key[ENTER_BIT]
        if page == PAGE_START:
            if other:
                level.next = choice[LEVEL_BITS:]
            else:
                level.next = key[LEVEL_BITS:] - 1

    return describe, sort, menu_choice(clk, restart, arrow, key(FORWARD_BIT), last_item, choice)
