"""Cells and boards as the Sudoku blocks see them. A cell is a number, 0 to 80, in reading order."""

from cocotb_tests.models.sudoku_rules import candidates, put

SLOTS = 16


def trits(number):
    """The number's base-3 digits, at two bits each."""
    return sum(number // 3**place % 3 << 2 * place for place in range(4))


ADDRESSES = [trits(cell) for cell in range(81)]


def moved(cell, sideways, forward):
    row, column = divmod(cell, 9)
    step = 1 if forward else -1
    return row * 9 + (column + step) % 9 if sideways else (row + step) % 9 * 9 + column


def full_grid(rng):
    """A finished grid: one pattern, with its digits, rows and columns shuffled."""

    def lines():
        return [3 * box + at for box in rng.sample(range(3), 3) for at in rng.sample(range(3), 3)]

    digits, rows, columns = rng.sample("123456789", 9), lines(), lines()
    return "".join(digits[(3 * row + row // 3 + column) % 9] for row in rows for column in columns)


def without(grid, cells):
    for cell in cells:
        grid = put(grid, cell, ".")
    return grid


def numbers(grid):
    return [0 if digit == "." else int(digit) for digit in grid]


def messy_grid(rng):
    """Some right digits, and a few that clash."""
    grid = without(full_grid(rng), rng.sample(range(81), 55))
    for cell in [0, 80, *rng.sample(range(81), 4)]:
        grid = put(grid, cell, rng.choice("123456789"))
    return grid


def rulings(grid, cell):
    """For each of a cell's nine places: a peer holds that place's digit."""
    free = candidates(grid, cell)
    return [digit not in free for digit in "123456789"]
