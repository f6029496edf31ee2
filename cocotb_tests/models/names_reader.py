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

SKY, PANEL_PX = np.s_[:192, :448], 456
LIST_TOPS = range(200, 448, ROW_PX)
LIST_LEFT, LIST_CELLS, CELL_PX = 7, 28, 16
STORY_LEFT, STORY_CHARACTERS = 13, 35
PROGRESS_TOP, BAR_LEFT, LENGTH_LEFT = 448, 4, 277


@dataclass(frozen=True)
class Names:
    entries: tuple  # of (number, name), oldest first
    stars: frozenset  # of (x, y)
    panel: Panel
    story: str  # what stands in the list's place
    alphabet: str  # the letters on the bar, if there is one
    reached: str  # those on its filled part
    length: str  # the line beside it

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


def _read_progress(frame):
    bar = frame[PROGRESS_TOP:, :LENGTH_LEFT]
    filled = int(np.sum(bar[0] == YELLOW))
    expected = np.full(LENGTH_LEFT, BLUE)
    expected[BAR_LEFT : BAR_LEFT + filled] = YELLOW
    if filled % CELL_PX or (bar[[0, -1]] != expected).any():
        raise Unreadable("the bar is not filled by whole letters from its left")
    ink = bar != expected
    letters = read_text(ink, LIST_LEFT, 8, 16, pitch=CELL_PX)
    length = read_text(frame, LENGTH_LEFT, PROGRESS_TOP + 8, 14)
    return letters, letters[: filled // CELL_PX], length


def _check_the_skys_edges(frame):
    if (frame[:, SKY[1].stop + 1 : PANEL_PX] != BLUE).any() or (frame[144:, 0] != BLUE).any():
        raise Unreadable("stray pixels beside the sky")
    if (frame[:160, SKY[1].stop - 1 : SKY[1].stop + 1] != BLACK).any():
        raise Unreadable("something touches the sky's right edge")


def read_names(frame):
    _check_the_skys_edges(frame)
    story, rows = "", []
    if (frame[LIST_TOPS[0] : PROGRESS_TOP, : LIST_LEFT + CELL_PX] != BLUE).any():
        lines = [read_text(frame, STORY_LEFT, top, STORY_CHARACTERS) for top in LIST_TOPS]
        story = " ".join(filter(None, lines))
    else:
        rows = [_read_entry(frame, top) for top in LIST_TOPS]
    entries = tuple(filter(None, rows))
    if None in rows[len(rows) - len(entries) :]:
        raise Unreadable(f"the list has a gap: {rows}")
    return Names(entries, read_stars(frame[SKY]), read_panel(frame), story, *_read_progress(frame))
