"""The `flexpuzzles` command.

A command's module is imported only when it is asked for, so that each starts quickly, and one
which needs no emulator works where there can be none.
"""

from collections import UserDict
from importlib import import_module
from importlib.util import find_spec

import click

from flexpuzzles.cli.running import run

COMMANDS = {
    "bench": "bench",
    "bitstream": "bitstream",
    "boards": "boards",
    "convert": "convert",
    "fit": "fit",
    "hanoi": "hanoi",
    "names": "names",
    "new": "new",
    "play": "play",
    "record": "record",
    "sudoku": "sudoku",
    "vhdl": "boards",
    "web": "web",
}
"""Each command, and the module here that has a click command of that name."""


class _Imported(UserDict):
    def __getitem__(self, name: str) -> click.Command:
        return getattr(import_module(f"{__name__}.{self.data[name]}"), name)


@click.group(
    commands=_Imported({c: m for c, m in COMMANDS.items() if find_spec(f"{__name__}.{m}")}),
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
def flexpuzzles() -> None:
    """Puzzle machines as real hardware: take their VHDL, or run it on this computer."""


def main() -> None:
    run(flexpuzzles, "flexpuzzles")
