"""`make engines`: rebuilds the WebAssembly that is shipped."""

import click

from flexpuzzles.cli.output import emit
from flexpuzzles.cli.running import run
from flexpuzzles.emulator import binaries


@click.command()
@click.option("--check", is_flag=True, help="Build nothing, and end with status 1 if any is stale.")
@click.pass_context
def engines(context: click.Context, check: bool) -> None:
    """Build each shipped core and engine whose VHDL has changed, and note the digests."""
    if check:
        context.exit(bool(binaries.stale()))
    for path in binaries.ship():
        emit(str(path))


if __name__ == "__main__":
    run(engines, "python -m flexpuzzles.cli.engines")
