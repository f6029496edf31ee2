"""A user's game: from the file that declares it, to a design whose root is its core."""

import inspect
from os import PathLike
from pathlib import Path
from typing import Any

from myhdl import BlockError

from flexpuzzles.convert import ConversionError, Design, convert
from flexpuzzles.convert.user_file import load, mistake_in, users_mistakes
from flexpuzzles.errors import UserError
from rtl_py.catalog import course_root
from rtl_py.plug import Game


def load_game(path: str | PathLike[str]) -> Game:
    """The one `Game` that the file declares. The file is read afresh at each call."""
    values = vars(load(Path(path))).values()
    games = list({id(value): value for value in values if isinstance(value, Game)}.values())
    here = [game for game in games if game.place.file == str(Path(path).resolve())] or games
    if not here:
        raise UserError(
            f'{path} declares no game. End it with a line like: GAME = Game("mine", my_block)'
        )
    if len(here) > 1:
        raise ConversionError(*here[1].place, f"a second game, after {here[0].name}: keep one")
    return here[0]


def game_design(game: Game) -> Design:
    """The game on a console of its own. Its one root is the core, named NAME_core."""

    def core() -> Any:
        try:
            return course_root(game)()
        except Exception as error:
            if mistake := mistake_in(error):
                raise mistake from None
            if isinstance(error, BlockError):  # about what the block returned, so it has ended
                code = inspect.unwrap(game.block).__code__
                raise ConversionError(code.co_filename, code.co_firstlineno, str(error)) from None
            raise

    with users_mistakes():
        return convert([core])


def load_design(path: str | PathLike[str]) -> Design:
    return game_design(load_game(path))
