"""The screens of Hanoi, and what the panel beside the towers says on each."""

from rtl_py.common.menu import Menu
from rtl_py.common.pace import PACE_KEYS
from rtl_py.hanoi.codes import BEST_MOVE, BINARY, BY_HAND, ITERATIVE, RECURSIVE, TERNARY
from rtl_py.vga.book import Pages
from rtl_py.vga.panel import MENU_KEYS, OPEN_MENU_KEY, page

PAGE_BITS = 4

# While a game is on, the page is the number of its method.
PAGE_START = 0
PAGE_LEGEND = 6
PAGE_MENU = 8
PAGE_NOTES = 15  # no screen; see below

OTHER_GAMES = 7  # the first menu's last item, in the full edition

MESSAGE_BITS = 3
SAY_NOTHING, SAY_DISCS, SAY_LEGEND, SAY_PAUSED = range(4)
SAY_TOO_BIG, SAY_HINT, SAY_WON, SAY_SOLVED = range(4, 8)

TITLE_ROW = 1

# The rows in which the screen adds figures or pegs, flush right.
MESSAGE_ROW = 2
MOVES_ROW, MINIMUM_ROW, NAME_ROW, METHOD_ROW, DEPTH_ROW, SPEED_ROW = range(4, 10)


class GameMenu(Menu):
    RESUME = "RESUME"
    HINT = "HINT"
    SOLVE = "SOLVE"
    RESTART = "RESTART"
    QUIT = "QUIT"


_TITLE = "TOWER OF HANOI"
_SOLVERS = ("BINARY", "TERNARY", "ITERATIVE", "RECURSIVE")  # by their numbers, modulo 4
_MESSAGES = ("", "←→ DISCS", "LEGEND", "PAUSED", "TOO BIG!", "HINT   →", "YOU WIN!", "SOLVED")
_LEGEND = (
    "64 DISCS TAKE",
    "18,446,744,073,709,551,615",
    "MOVES: 585 BILLION YEARS",
    "AT ONE A SECOND",
)
_FIGURES = ("MOVES", "MINIMUM", "NAME")
_PLAYING = ("←→ PEG", "↑↓ TAKE/PUT", "1-3 TAKE/PUT", "+ HINT", OPEN_MENU_KEY)
_WATCHING = (*PACE_KEYS, "", OPEN_MENU_KEY)


def pages(full: bool) -> Pages:
    items = ["1 PLAY", "2 ITERATIVE", "3 RECURSIVE", "4 BINARY", "5 TERNARY", "6 LEGEND"]
    if full:
        items.append("7 OTHER GAMES")
    return {
        PAGE_START: page(_TITLE, "", items, MENU_KEYS),
        BY_HAND: page(_TITLE, "", _FIGURES, _PLAYING),
        ITERATIVE: page(_TITLE, "", _FIGURES, _WATCHING),
        RECURSIVE: page(_TITLE, "", [*_FIGURES, "STACK", "DEPTH"], _WATCHING),
        BINARY: page(_TITLE, "", [*_FIGURES, "COUNT"], _WATCHING),
        TERNARY: page(_TITLE, "", [*_FIGURES, "COUNT"], _WATCHING),
        PAGE_LEGEND: page(_TITLE, keys=[OPEN_MENU_KEY]),
        BEST_MOVE: page(_TITLE, "", _FIGURES, _WATCHING),
        PAGE_MENU: page(_TITLE, "", GameMenu.labels(), MENU_KEYS),
        # The screen puts these over other pages' rows, which saves room in the book.
        PAGE_NOTES: [*_SOLVERS, *_LEGEND, *_MESSAGES],
    }
