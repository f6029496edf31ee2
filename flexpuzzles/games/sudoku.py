"""Solve and make Sudoku puzzles on the emulated hardware.

A grid is 81 characters in reading order, with `.` for a blank. Bad input, or a missing tool, raises
`flexpuzzles.errors.UserError`.
"""

import hashlib
import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Literal, get_args

import numpy as np

from flexpuzzles.emulator import CLOCK_HZ, Circuit
from flexpuzzles.emulator.build import CPP
from flexpuzzles.errors import UserError
from flexpuzzles.games.puzzle_files import parse_puzzle
from rtl_py.sudoku.solver import codes as solver_codes

__all__ = ["Answer", "Edition", "Level", "NewPuzzle", "TooDeep", "Verdict", "generate", "solve"]

Verdict = Literal["unique", "multiple", "none", "unknown"]
Level = Literal["easy", "medium", "hard"]  # in the order of their codes on the `level` port
Edition = Literal["course", "full"]

LIMIT_SECONDS = 60
MAKERS = {"course": "sudoku_maker", "full": "sudoku_maker_full"}
_ANY_DIGIT = 0b1_1111_1111
_NO_LIMIT = 1 << 62
_SEED_BITS = 31
_SEEDS = (1 << _SEED_BITS) - 1  # a prime
_READ_OUT_CLOCKS = 19


@dataclass(frozen=True)
class Answer:
    puzzle: str
    verdict: Verdict
    solution: str | None  # the first that was found, if any was
    clocks: int  # from start to verdict, the search for a second solution included

    @property
    def board_seconds(self) -> float:
        return self.clocks / CLOCK_HZ


@dataclass(frozen=True)
class NewPuzzle:
    puzzle: str
    solution: str
    clocks: int

    @property
    def board_seconds(self) -> float:
        return self.clocks / CLOCK_HZ


class TooDeep(UserError):
    """The solver gave no verdict, because its guesses went deeper than it can count."""


def solve(puzzle: str, *, limit: float | None = LIMIT_SECONDS) -> Answer:
    """What `sudoku_solver` makes of a puzzle, in any layout that a puzzle file may have.

    After `limit` seconds of board time it gives up, with the verdict "unknown". None is no limit.
    """
    most = limit_clocks(limit)
    cells = parse_puzzle(puzzle)
    solver = Circuit("sudoku_solver", driver=CPP / "solver.cpp")
    solver["effort"] = solver_codes.SEARCH
    masks = np.array([_ANY_DIGIT if c == "." else 1 << int(c) - 1 for c in cells], np.uint16)
    solver.call("load", masks)
    solution = None
    try:
        clocks = _run(solver, most)
        if solver["verdict"] == solver_codes.NONE:
            return Answer(cells, "none", None, clocks)
        if solver["verdict"] == solver_codes.SOLVED:
            solver.call("unload", masks)
            solution = "".join(str(mask.bit_length()) for mask in masks.tolist())
            clocks += _run(solver, most - clocks)
            if solver["verdict"] == solver_codes.UNIQUE:
                return Answer(cells, "unique", solution, clocks)
            if solver["verdict"] == solver_codes.MULTIPLE:
                return Answer(cells, "multiple", solution, clocks)
    except TimeoutError:
        return Answer(cells, "unknown", solution, most)
    raise TooDeep("the solver ran out of room for its guesses, and gave no verdict")


def limit_clocks(seconds: float | None) -> int:
    """A limit on board time, in clocks."""
    if seconds is None:
        return _NO_LIMIT
    if not isinstance(seconds, int | float) or not seconds > 0:
        raise UserError(f"The limit must be more than 0 seconds, not {seconds!r}.")
    return round(min(seconds * CLOCK_HZ, _NO_LIMIT))


def generate(
    level: Level = "easy", *, count: int = 1, seed: int | None = None, edition: Edition = "course"
) -> Iterator[NewPuzzle]:
    """Puzzles from the game's own generator, each made when it is asked for.

    A seed stands for one endless list of puzzles, of which these are the first `count`.
    """
    for name, value, kind in (("level", level, Level), ("edition", edition, Edition)):
        if value not in get_args(kind):
            raise UserError(
                f"The {name} must be one of {', '.join(get_args(kind))}, not {value!r}."
            )
    if count < 0:
        raise UserError(f"The count must not be negative, and {count} is.")
    # Stepping round a prime number of states never meets one twice.
    digest = hashlib.sha256(f"{level} {secrets.randbits(64) if seed is None else seed}".encode())
    first, stride = divmod(int.from_bytes(digest.digest(), "big"), _SEEDS - 1)
    states = ((first + index * (stride + 1)) % _SEEDS for index in range(count))
    return (_make(MAKERS[edition], get_args(Level).index(level), state) for state in states)


def _make(entity: str, level_code: int, state: int) -> NewPuzzle:
    maker = Circuit(entity)
    for position in range(_SEED_BITS):
        maker["stir"] = state >> position & 1
        maker.tick()
    maker["stir"] = 0
    maker["level"] = level_code
    clocks = _run(maker)
    puzzle = solution = ""
    for band, row, stack, column in product(range(3), repeat=4):
        maker["address"] = band << 6 | row << 4 | stack << 2 | column
        maker.tick(_READ_OUT_CLOCKS)
        puzzle += str(maker["clue"] or ".")
        solution += str(maker["solution"])
    return NewPuzzle(puzzle, solution, clocks)


def _run(engine: Circuit, limit: int = _NO_LIMIT) -> int:
    """Start an engine, and count the clocks for which it is busy."""
    engine["start"] = 1
    engine.tick()
    engine["start"] = 0
    return engine.run_until("busy", 0, limit=limit)
