"""`flexpuzzles record`."""

from pathlib import Path

import click

from flexpuzzles.cli.cores import CoreOrFile


@click.command()
@click.argument("core", type=CoreOrFile(), metavar="CORE")
@click.option(
    "--keys",
    default="",
    metavar="SCRIPT",
    help="A key script: its file, - for standard input, or its words.",
)
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE",
    help="A .png for the last picture, or a .gif for all of it.",
)
def record(core: str, keys: str, out: Path) -> None:
    """Play a key script with no window, and save what the monitor shows.

    CORE is sudoku, hanoi, names, puzzles, or the FILE.py of a game of your own. A script is made
    of these words:

    \b
      up down left right enter 0-9 kp0-kp9 + - * / .   press a key
      a-z, space       more keys, for a game of your own
      right*3          press it three times
      type 53..7       press these digits quickly
      hold down 1s     keep a key down
      keydown a        keep it down while the script goes on, until keyup a
      switch 3 on      set one of the board's switches, on or off
      button2          press its second button; also with hold and keydown
      wait 500ms       let board time pass, in s or ms
      idle             wait until the engine has finished
      pace 100ms       leave this long after each key from now on (at first 200ms)
      reset            press the reset button
      film             start the GIF here
      # a comment
    """
    from flexpuzzles.cli.output import tracked
    from flexpuzzles.emulator import key_script, recorder

    steps = key_script.load(keys)
    recorder.record(core, tracked(steps, "Recording", len(steps)), out)
