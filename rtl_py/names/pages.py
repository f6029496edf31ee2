"""The screens of Names, and what the panel says on each."""

from collections.abc import Sequence

from rtl_py.common.menu import Menu
from rtl_py.common.pace import PACE_KEYS
from rtl_py.vga.book import Pages
from rtl_py.vga.panel import MENU_KEYS, OPEN_MENU_KEY, page

PAGE_BITS = 2

PAGE_START = 0
PAGE_WATCH = 1
PAGE_MENU = 2
PAGE_END = 3
PAUSED_PAGES = 4  # added to PAGE_WATCH, for the text alone


class FirstMenu(Menu):
    START = "START"
    OTHER_GAMES = "OTHER GAMES"  # in the full edition


class GameMenu(Menu):
    RESUME = "RESUME"
    RESTART = "RESTART"
    QUIT = "QUIT"


# A 0 stands for the speed in an even row, and for the units of the alphabet's size in an odd one.
# A 1 shows only if that size has tens.
_SPEED = "SPEED 0"
_LETTERS = "10 LETTERS"


def _page(lines: Sequence[str], keys: Sequence[str], letters: str = _LETTERS) -> list[str]:
    return page("NINE BILLION", "NAMES", [*lines, *[""] * (3 - len(lines)), letters], keys)


def pages(full: bool) -> Pages:
    items = FirstMenu.labels() if full else [FirstMenu.START.label]
    speed_keys, _, step_key = PACE_KEYS
    return {
        PAGE_START: _page(items, MENU_KEYS, f"← {_LETTERS} →"),
        PAGE_WATCH: _page([_SPEED], [*PACE_KEYS, OPEN_MENU_KEY]),
        PAGE_WATCH + PAUSED_PAGES: _page(
            [_SPEED, "PAUSED"], [speed_keys, "← RESUME", step_key, OPEN_MENU_KEY]
        ),
        PAGE_MENU: _page(GameMenu.labels(), MENU_KEYS),
        PAGE_END: _page(["ALL ARE NAMED"], [OPEN_MENU_KEY]),
    }
