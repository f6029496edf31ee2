"""`flexpuzzles bitstream`, which `make bitstream` runs."""

from pathlib import Path

import click

from flexpuzzles.boards import find_target
from flexpuzzles.boards.shipped import shipped_design
from flexpuzzles.cli.running import run
from flexpuzzles.synthesis.bitstream import build

DEFAULT_TARGET = "ice40hx8k_evb_puzzles"
OUTPUT = Path("build", "bitstream")


@click.command()
@click.argument("name", default=DEFAULT_TARGET, metavar="[TARGET]")
def bitstream(name: str) -> None:
    """Build an iCE40 target's bitstream in build/bitstream/."""
    path = OUTPUT / f"{name}.bin"
    target = find_target(name)
    click.echo(f"Building {name}. This takes a minute or two.")
    result = build(shipped_design(), target)
    OUTPUT.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".log").write_text(result.log)
    path.with_suffix(".partial").write_bytes(result.bitstream)
    path.with_suffix(".partial").replace(path)
    for label, kind in (("Logic cells", "ICESTORM_LC"), ("Block RAMs", "ICESTORM_RAM")):
        click.echo("{:15}{} of {}".format(label, *result.usage[kind]))
    click.echo(f"Highest clock  {result.highest_mhz:.1f} MHz; it needs {target.board.pixel_mhz:g}")
    click.echo(f"Bitstream      {path}")


if __name__ == "__main__":
    run(bitstream, "python -m flexpuzzles.bitstream")
