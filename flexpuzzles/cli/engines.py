"""`make engines`: rebuilds the WebAssembly that is shipped."""

import click

from flexpuzzles.cli.output import emit
from flexpuzzles.cli.running import run
from flexpuzzles.emulator import binaries


@click.command()
def engines() -> None:
    """Build each shipped core and engine whose VHDL has changed, and note the digests."""
    for path in binaries.ship():
        emit(str(path))


if __name__ == "__main__":
    run(engines, "python -m flexpuzzles.cli.engines")
