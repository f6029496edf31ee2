"""Leave out what a file says is not a puzzle: solutions, and the progress in a saved game."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from .cells import extends, solves
from .grids import Grid
from .pieces import Title

_SOLUTION = re.compile(
    r"""\W*(?:solution|answer|solved)(s?)(?![a-z])(?!\W+(?:puzzle|quiz)\w*\W*$)"""
    r"""|.*["'](?:solution|answer|solved)(s?)["'] *:[\s\[]*$""",
    re.IGNORECASE,
)
_SECTION = re.compile(r"\s*\[([A-Za-z ]+)\]\s*")
_PROGRESS = re.compile("state|pencil ?marks|candidates|colou?rs|moves|history|notes", re.IGNORECASE)
_PENCILLED = "some cells hold several digits, so this grid of candidates does not show the clues"


def without_companions(items: Iterable[Grid | Title], saved_game: bool) -> Iterator[Grid]:
    """Pass on all grids but those that accompany a puzzle. `saved_game` is true for `.ss`."""
    last = ""
    in_progress = False
    for item in _without_solutions(items):
        if isinstance(item, Title):
            if section := _SECTION.fullmatch(item.text):
                in_progress = bool(last) and _PROGRESS.fullmatch(section[1]) is not None
        elif item.cause:
            if not in_progress:
                yield item
        elif last and (in_progress or saved_game or item.pencilled) and extends(item.cells, last):
            continue
        elif item.pencilled:
            yield replace(item, cells="", cause=_PENCILLED)
        else:
            last, in_progress = item.cells, False
            yield item


def _without_solutions(items: Iterable[Grid | Title]) -> Iterator[Grid | Title]:
    """Drop the full grids under a "Solution" heading, unless the file has no puzzles for them."""
    seen_puzzle = False
    one = many = False  # A singular heading covers one grid, a plural one all that follow.
    early: Grid | None = None  # A solution that came before any puzzle.
    for item in items:
        if isinstance(item, Title):
            if heading := _SOLUTION.match(item.text[-200:]):
                one, many = True, many or bool(heading[1] or heading[2])
            elif re.search("[A-Za-z]", item.text):
                one = False
            yield item
            continue
        is_solution = (one or many) and bool(item.cells) and "." not in item.cells
        one = False
        if early and (is_solution or not item.cells or not solves(early.cells, item.cells)):
            yield early
        early = item if is_solution and not seen_puzzle else None
        if not is_solution:
            seen_puzzle, many = True, many and not item.cells
            yield item
    if early:
        yield early
