"""Numbers a book's paragraphs so that its index takes few LUTs.

The index is logic. For each place on a page and each bit of a number it has a column: that bit on
every page. A chapter of 16 pages of a column is one LUT, unless it is constant or a bit of the page
number. Any numbering works, so this one is found by trial: move a paragraph, and count the LUTs.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

NUMBER_BITS = 7
PLACES = 8  # of paragraphs, on a page
PAGES_PER_CHAPTER = 16  # the words of one LUT

Use = tuple[int, int]
"""A paragraph, by its first number, and a place at which some pages have it."""

_FREE = {0xAAAA, 0xCCCC, 0xF0F0, 0xFF00, 0x5555, 0x3333, 0x0F0F, 0x00FF, 0xFFFF}
_TRIALS_A_USE = 500
_FIRST_SLACK = 4  # a move may cost so much at first, which lets the search out of a dead end


@cache
def _cost(column: int) -> int:
    """In quarters of a LUT, with its share of the multiplexers."""
    chapters = {column >> at & 0xFFFF for at in range(0, column.bit_length(), PAGES_PER_CHAPTER)}
    return 2 * bool(column) + sum(2 if bits in _FREE else 6 for bits in chapters - {0})


class _Index:
    def __init__(self, index: Sequence[int]) -> None:
        self.pages: dict[Use, int] = {}  # a bit for each page with that use
        for at, paragraph in enumerate(index):
            use = paragraph, at % PLACES
            self.pages[use] = self.pages.get(use, 0) | 1 << at // PLACES
        self.numbers = dict.fromkeys(self.pages, 0)
        self.users = [list(self.pages), *([] for _ in range(1, 1 << NUMBER_BITS))]
        self.columns = [[0] * NUMBER_BITS for _ in range(PLACES)]
        for use in self.pages:
            self.move(use, use[0])

    def move(self, use: Use, number: int) -> int:
        """Give `use` another number, and say how much more the index now costs."""
        self.users[self.numbers[use]].remove(use)
        self.users[number].append(use)
        flips, self.numbers[use] = self.numbers[use] ^ number, number
        growth, columns, pages = 0, self.columns[use[1]], self.pages[use]
        for bit in range(NUMBER_BITS):
            if flips >> bit & 1:
                growth += _cost(columns[bit] ^ pages) - _cost(columns[bit])
                columns[bit] ^= pages
        return growth


def renumber(index: Sequence[int], allowed: Mapping[int, Sequence[int]]) -> tuple[int, ...]:
    """A cheaper index, in which each paragraph has numbers that are `allowed` to it.

    One paragraph may get several numbers, but no number two paragraphs. The same text always gives
    the same result.
    """
    state, rng = _Index(index), Random(0)
    uses, users = list(state.pages), state.users
    trials = _TRIALS_A_USE * len(uses)
    for left in range(trials, 0, -1):
        use = rng.choice(uses)
        old, new = state.numbers[use], rng.choice(allowed[use[0]])
        moves = [(use, new)]
        if users[new] and (holder := users[new][0][0]) != use[0]:
            if old not in allowed[holder]:
                continue
            moves = [(each, new) for each in users[old]] + [(each, old) for each in users[new]]
        undo = [(each, state.numbers[each]) for each, _ in moves]
        if sum(state.move(*step) for step in moves) * trials > _FIRST_SLACK * left:
            for step in undo:
                state.move(*step)
    return tuple(state.numbers[paragraph, at % PLACES] for at, paragraph in enumerate(index))
