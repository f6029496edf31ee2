"""Turns the pixels of Names back into its list, its stars and its panel."""

import re
from dataclasses import dataclass

import numpy as np

from cocotb_tests.models.screen_reader import (
    BLACK,
    BLUE,
    ROW_PX,
    WHITE,
    YELLOW,
    Panel,
    Unreadable,
    read_panel,
    read_text,
)

SKY = np.s_[:192, :448]
LIST_TOPS = range(200, 448, ROW_PX)
LIST_LEFT, LIST_CELLS, CELL_PX = 7, 28, 16


@dataclass(frozen=True)
class Names:
    entries: tuple  # of (number, name), oldest first
    stars: frozenset  # of (x, y)
    panel: Panel

    @property
    def count(self):
        return self.entries[-1][0] if self.entries else 0

    @property
    def names(self):
        return [name for _, name in self.entries]


def read_stars(sky):
    """Each two by two pixels of light with black on all four sides."""
    lit = np.pad(sky != BLACK, 1)
    windows = np.lib.stride_tricks.sliding_window_view(lit, (4, 4))
    corners = np.argwhere(lit[1:-2, 1:-2] & ~lit[:-3, 1:-2] & ~lit[1:-2, :-3])
    return frozenset(
        (int(x), int(y))
        for y, x in corners
        if windows[y, x, 1:3, 1:3].all() and windows[y, x].sum() == 4
    )


def _read_entry(frame, top):
    text = read_text(frame, LIST_LEFT, top, LIST_CELLS, pitch=CELL_PX)
    if not text:
        return None
    found = re.fullmatch(r" +([1-9][\d,]*)  ([A-Z]+)", text)
    number = found and int(found[1].replace(",", ""))
    if not found or text != f"{number:15,}  {found[2]}":
        raise Unreadable(f"{text!r} is no number and name")
    colours = set(frame[top : top + 14, : LIST_CELLS * CELL_PX].ravel().tolist())
    if colours != {BLUE, YELLOW if top == LIST_TOPS[-1] else WHITE}:
        raise Unreadable(f"{text!r} has the wrong colours")
    return number, found[2]


def read_names(frame):
    rows = [_read_entry(frame, top) for top in LIST_TOPS]
    entries = tuple(filter(None, rows))
    if None in rows[len(rows) - len(entries) :]:
        raise Unreadable(f"the list has a gap: {rows}")
    return Names(entries, read_stars(frame[SKY]), read_panel(frame))
