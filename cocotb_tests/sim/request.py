"""Checks what `make sim` was asked for. It runs before the simulator is installed or built."""

import os
from importlib.util import find_spec

import click

from flexpuzzles.cli.running import run
from flexpuzzles.errors import UserError
from flexpuzzles.games.puzzle_files import parse_puzzle
from rtl_py.games import GAMES


def read_request():
    """The game that GAME names, and the options for its `play`."""
    names = [game.name for game in GAMES]
    game = os.environ.get("GAME") or "sudoku"
    if game not in names:
        raise UserError(f"there is no GAME {game!r}; choose from {', '.join(names)}")
    if "PUZZLE" not in os.environ:
        return game, {}
    if game != "sudoku":
        raise UserError(f"PUZZLE is for Sudoku, and GAME is {game}")
    try:
        return game, {"puzzle": parse_puzzle(os.environ["PUZZLE"])}
    except UserError as error:
        raise UserError(
            f"PUZZLE: {error}\nGive 81 characters, row by row, with . or 0 for a blank."
        ) from None


def scenario_of(game):
    """The name of the module that plays it."""
    own = f"cocotb_tests.sim.games.{game}"
    return own if find_spec(own) else "cocotb_tests.sim.tour"


if __name__ == "__main__":
    run(click.command()(read_request), "python -m cocotb_tests.sim.request")
