"""Sudoku's rules on sets of digits, to judge the solver by. It shares no method with it."""

from itertools import combinations

from cocotb_tests.models.sudoku_rules import PEERS, UNITS

DIGITS = frozenset(range(1, 10))


def mask_of(digits):
    return sum(1 << digit - 1 for digit in digits)


def digits_of(mask):
    return {digit for digit in DIGITS if mask >> digit - 1 & 1}


def random_digits(rng):
    """Mostly one, two or three digits, which are the counts that matter."""
    return set(rng.sample(sorted(DIGITS), rng.choice([0, 1, 1, 2, 2, 3, 3, 4, 6, 9])))


def cells_of(puzzle):
    return [set(DIGITS) if mark == "." else {int(mark)} for mark in puzzle]


def pencilled(puzzle):
    """For each cell, its clue or the digits that the clues leave it."""
    return [
        digits - {int(puzzle[j]) for j in PEERS[i] if puzzle[j] != "."}
        for i, digits in enumerate(cells_of(puzzle))
    ]


def only_here(cells, unit, *places):
    """The digits that have no place in `unit` other than `places`."""
    return DIGITS.difference(*(cells[i] for i in unit if i not in places))


def naked_singles(cells, unit):
    for i in unit:
        if len(cells[i]) == 1:
            for j in set(unit) - {i}:
                cells[j] = cells[j] - cells[i]


def hidden_singles(cells, unit):
    for i in unit:
        if digits := only_here(cells, unit, i):
            cells[i] = cells[i] & digits if len(digits) == 1 else set()


def naked_pairs(cells, unit):
    for i, j in combinations(unit, 2):
        if len(cells[i]) == 2 and cells[i] == cells[j]:
            for k in set(unit) - {i, j}:
                cells[k] = cells[k] - cells[i]


def hidden_pairs(cells, unit):
    for i, j in combinations(unit, 2):
        if len(digits := only_here(cells, unit, i, j)) == 2:
            cells[i], cells[j] = cells[i] & digits, cells[j] & digits


def deduce(cells, *rules):
    """The candidates once `rules` change nothing more, or None for a contradiction."""
    cells, before = list(cells), None
    while cells != before:
        before = list(cells)
        for unit in UNITS:
            for rule in rules:
                rule(cells, unit)
        if not all(cells):
            return None
    return cells


def solves(cells, puzzle):
    return all(
        len(digits) == 1 and digits <= given
        for digits, given in zip(cells, cells_of(puzzle), strict=True)
    ) and all(set().union(*(cells[i] for i in unit)) == DIGITS for unit in UNITS)
