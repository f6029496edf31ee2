"""The host side. Its rooms each import only those below them:

cli/                every command, the make targets' too
games/              the games from Python, and puzzle files
testing/            the cocotb bench, and the models at the pins
emulator/           runs a design on this computer
synthesis/          netlist, size and bitstream
boards/             boards as data, their tops and vendor projects
convert/            MyHDL to VHDL; it knows no board and no game
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rtl_py.common.moved import keep_old_names

if TYPE_CHECKING:
    from flexpuzzles.games import hanoi, names, puzzle_files, sudoku  # noqa: F401

keep_old_names(
    {
        "flexpuzzles.all_names": "flexpuzzles.cli.all_names",
        "flexpuzzles.bench": "flexpuzzles.cli.bench",
        "flexpuzzles.bitstream": "flexpuzzles.cli.bitstream",
        "flexpuzzles.emulator.cache": "flexpuzzles.cache",
        "flexpuzzles.fit": "flexpuzzles.cli.fit",
        "flexpuzzles.generate": "flexpuzzles.cli.generate",
        "flexpuzzles.hanoi": "flexpuzzles.games.hanoi",
        "flexpuzzles.names": "flexpuzzles.games.names",
        "flexpuzzles.netlist": "flexpuzzles.synthesis.netlist",
        "flexpuzzles.pictures": "flexpuzzles.cli.pictures",
        "flexpuzzles.puzzle_files": "flexpuzzles.games.puzzle_files",
        "flexpuzzles.size": "flexpuzzles.synthesis.size",
        "flexpuzzles.sudoku": "flexpuzzles.games.sudoku",
    }
)
_OLD_MEMBERS = {"flexpuzzles.convert.shipped_design": "flexpuzzles.boards.shipped"}


def old_member(module: str, name: str) -> Any:
    """A name that has left `module`. That module's `__getattr__` calls this."""
    if home := _OLD_MEMBERS.get(f"{module}.{name}"):
        return getattr(import_module(home), name)
    raise AttributeError(f"module {module!r} has no attribute {name!r}")
