"""Turns pixels back into Sudoku's board. It takes the font's shapes, and nothing else, on trust.

A frame is 480 rows of 640 colours, each `red * 4 + green * 2 + blue`. Reading is exact: one stray
pixel in a character or a cell raises `Unreadable`.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from flexpuzzles.testing.text_reader import (  # noqa: F401
    PANEL_CHARACTERS,
    PANEL_LEFT,
    ROW_PX,
    Panel,
    Unreadable,
    read_panel,
    read_text,
    stamp,
)

BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, YELLOW, WHITE = range(8)

BOARD_LEFT, BOARD_TOP, CELL_PX = 9, 24, 48


@dataclass(frozen=True)
class Cell:
    digit: str  # "." if there is none
    bold: bool
    clash: bool  # underlined
    marks: str  # the pencil marks that show
    ink: int | None
    paper: int

    @property
    def cursor(self):
        return self.paper in _CURSOR_PAPERS


@dataclass(frozen=True)
class Sudoku:
    cells: tuple  # 81 of Cell, in reading order
    panel: Panel
    reason: str  # the words on a hint's card, or ""
    card: int | None  # its colour

    def _only(self, wanted):
        return "".join(cell.digit if wanted(cell) else "." for cell in self.cells)

    @property
    def grid(self):
        """All digits, as 81 characters with "." for a blank."""
        return self._only(lambda cell: True)

    @property
    def locked(self):
        """The bold digits alone: clues, and what a hint or Solve revealed."""
        return self._only(lambda cell: cell.bold)

    @property
    def entries(self):
        """The player's digits alone."""
        return self._only(lambda cell: not cell.bold)

    def on(self, paper):
        """The numbers of the cells that lie on this colour."""
        return {at for at, cell in enumerate(self.cells) if cell.paper == paper}

    @property
    def cursor(self):
        """The inverted cell's number, 0 to 80, or None."""
        places = [at for at, cell in enumerate(self.cells) if cell.cursor]
        if len(places) > 1:
            raise Unreadable(f"several cursors: {places}")
        return places[0] if places else None


# A cell is read inside the widest of its lines.
_INSET = 4
_UNDERLINE = np.s_[42:45, 16:32]
_CURSOR_PAPERS = (BLUE, MAGENTA)


@cache
def _digits():
    known = {}
    for digit in "123456789":
        thin = np.zeros((CELL_PX, CELL_PX), bool)
        thin[12:40, 14:34] = stamp(digit, 4)
        for ink, bold in ((thin, False), (thin | np.roll(thin, 2, axis=1), True)):
            for clash in (False, True):
                ink[_UNDERLINE] = clash
                known[ink[_INSET:, _INSET:].tobytes()] = (digit, bold, clash)
    return known


@cache
def mark(digit):
    """A pencil mark's ink: twice as wide as the font's, with its top, middle and bottom doubled."""
    return stamp(digit, 1).repeat([2, 1, 1, 2, 1, 1, 2], axis=0).repeat(2, axis=1)


def _read_marks(ink, at):
    marks, rest = "", np.pad(ink, (_INSET, 0))
    for place, digit in enumerate("123456789"):
        top, left = 5 + place // 3 * 16, 5 + place % 3 * 16
        if np.array_equal(rest[top : top + 10, left : left + 10], mark(digit)):
            rest[top : top + 10, left : left + 10] = False
            marks += digit
    if rest.any():
        raise Unreadable(f"cell {at} holds neither a digit nor marks")
    return marks


def read_cell(frame, at):
    left, top = BOARD_LEFT + at % 9 * CELL_PX, BOARD_TOP + at // 9 * CELL_PX
    if frame[top, left + 24] != BLACK or frame[top + 24, left + 1] != BLACK:
        raise Unreadable(f"cell {at} has no lines round it")
    inside = frame[top + _INSET : top + CELL_PX, left + _INSET : left + CELL_PX]
    paper = int(inside[0, 0])
    ink = inside != paper
    colours = set(inside[ink].tolist())
    if paper not in (WHITE, YELLOW, CYAN, GREEN, *_CURSOR_PAPERS) or len(colours) > 1:
        raise Unreadable(f"cell {at} has the wrong colours")
    colour = min(colours, default=None)
    if found := _digits().get(ink.tobytes()):
        return Cell(*found, marks="", ink=colour, paper=paper)
    return Cell(".", False, False, _read_marks(ink, at) if colours else "", colour, paper)


def read_sudoku(frame):
    panel, papers = read_panel(frame), frame[::ROW_PX, PANEL_LEFT].tolist()
    card = next((paper for paper in papers if paper in (GREEN, RED)), None)
    reason = " ".join(row for row, paper in zip(panel.rows, papers, strict=True) if paper == card)
    return Sudoku(tuple(read_cell(frame, at) for at in range(81)), panel, reason, card)
