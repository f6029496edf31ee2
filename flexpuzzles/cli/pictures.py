"""`make pictures`: remakes the manual's pictures."""

import re
from pathlib import Path

import click

from flexpuzzles.cli.cores import CORES
from flexpuzzles.cli.output import emit, tracked
from flexpuzzles.cli.running import run
from flexpuzzles.emulator import key_script, recorder
from flexpuzzles.errors import UserError


@click.command()
@click.argument("scripts", nargs=-1, type=click.Path(exists=True, dir_okay=False, path_type=Path))
def pictures(scripts: tuple[Path, ...]) -> None:
    """Record each key script, by default docs/images/*.keys, into a picture beside it.

    The first word of its name is the core, as in hanoi-graph.keys. A script that says `film`
    becomes a GIF, and any other a PNG.
    """
    for script in scripts or sorted(Path("docs/images").glob("*.keys")):
        core = re.split(r"[-_.]", script.name)[0] + "_core"
        if core not in CORES:
            games = ", ".join(name.removesuffix("_core") for name in CORES)
            raise UserError(f"{script}: the name must start with one of {games}")
        steps = key_script.load(str(script))
        out = script.with_suffix(".gif" if any(step.action == "film" for step in steps) else ".png")
        recorder.record(core, tracked(steps, script.name, len(steps)), out)
        emit(str(out))


if __name__ == "__main__":
    run(pictures, "python -m flexpuzzles.pictures")
