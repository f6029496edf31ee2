"""The screens of Sudoku, and what the panel beside the board says on each."""

from rtl_py.sudoku.engine.hint import BY_FEWEST, BY_MISTAKE
from rtl_py.sudoku.solver.codes import BY_BOX, BY_CELL, BY_COLUMN, BY_ROW
from rtl_py.vga.book import Pages
from rtl_py.vga.panel import MENU_KEYS, MOVE_KEYS, OPEN_MENU_KEY, page

PAGE_BITS = 4

PAGE_START = 0
PAGE_MAKING = 1
PAGE_PLAY = 2
PAGE_OFFER = 3  # a hint has pointed at a cell
PAGE_PLAY_MENU = 4
PAGE_OFFER_MENU = 5
PAGE_WRONG = 6
PAGE_WON = 7
PAGE_DRAFT = 8
PAGE_NO_SOLUTION = 9
PAGE_MANY_SOLUTIONS = 10
PAGE_DRAFT_MENU = 11
PAGE_CHECKING = 12
PAGE_ACCEPTED = 13
PAGE_FILLED_IN = 14

# In the full edition, some rows come from these pages in place of the screen's own.
FIRST_REASON_PAGE = 16
PENCIL_PLAY_PAGE = 22
PENCIL_OFFER_PAGE = 23
TIME_ROW = 4
HINTS_ROW = 5

_TITLE = "SUDOKU"
_OWN = "OWN PUZZLE"
_REASONS = {
    BY_CELL: ("ONLY DIGIT", "FOR THIS CELL"),
    BY_ROW: ("ONLY PLACE", "IN THIS ROW"),
    BY_COLUMN: ("ONLY PLACE", "IN THIS COLUMN"),
    BY_BOX: ("ONLY PLACE", "IN THIS BOX"),
    BY_MISTAKE: ("NOT RIGHT",),
    BY_FEWEST: ("FEWEST DIGITS", "FOR THIS CELL"),
}


def pages(full: bool) -> Pages:
    """The text of an edition. Lines have at most 14 characters."""
    score = ["TIME 0:00:00", "HINTS 00"] if full else []
    drafting = ["1-9 WRITE", "0 ERASE", MOVE_KEYS, OPEN_MENU_KEY]

    def playing(hint: str, digits: str = "1-9 WRITE", message: str = "") -> list[str]:
        extras = ["- UNDO  / REDO", "* PENCIL"] if full else []
        keys = [digits, "0 ERASE", MOVE_KEYS, f"+ {hint}", *extras, OPEN_MENU_KEY]
        return page(_TITLE, message, score, keys)

    def game_menu(hint: str) -> list[str]:
        extras = ["UNDO", "REDO", "PENCIL"] if full else []
        return page(_TITLE, "", ["RESUME", hint, "SOLVE", "RESTART", "QUIT", *extras], MENU_KEYS)

    levels = ["1 EASY", "2 MEDIUM", "3 HARD", f"4 {_OWN}", *(["5 OTHER GAMES"] if full else [])]
    text = {
        PAGE_START: page(_TITLE, "", levels, MENU_KEYS),
        PAGE_MAKING: page(_TITLE, "WAIT"),
        PAGE_PLAY: playing("HINT"),
        PAGE_OFFER: playing("REVEAL", message="" if full else "TRY HERE"),
        PAGE_PLAY_MENU: game_menu("HINT"),
        PAGE_OFFER_MENU: game_menu("REVEAL"),
        PAGE_WRONG: page(_TITLE, "NOT RIGHT", ["KEEP TRYING", "RESTART", "QUIT"], MENU_KEYS),
        PAGE_WON: page(_TITLE, "YOU WIN!", score, [OPEN_MENU_KEY]),
        PAGE_FILLED_IN: page(_TITLE, "SOLUTION", keys=[OPEN_MENU_KEY]),
        PAGE_DRAFT: page(_OWN, keys=drafting),
        PAGE_NO_SOLUTION: page(_OWN, "NO SOLUTION", keys=drafting),
        PAGE_MANY_SOLUTIONS: page(_OWN, "MANY SOLUTIONS", keys=drafting),
        PAGE_DRAFT_MENU: page(_OWN, "", ["CHECK", "RESUME", "CLEAR", "QUIT"], MENU_KEYS),
        PAGE_CHECKING: page(_OWN, "CHECKING", keys=["ENTER STOP"]),
        PAGE_ACCEPTED: page(_OWN, "ACCEPTED", ["PLAY", "SOLVE"], MENU_KEYS),
    }
    if full:
        text[PENCIL_PLAY_PAGE] = playing("HINT", "1-9 MARK")
        text[PENCIL_OFFER_PAGE] = playing("REVEAL", "1-9 MARK")
        text |= {FIRST_REASON_PAGE + code: ["", _TITLE, *why] for code, why in _REASONS.items()}
    return text
