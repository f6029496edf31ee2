"""The command behind `make sim`. It reads GAME and PUZZLE from the environment."""

import importlib
import os
import sys
import time

from cocotb_tests.framework.simulator import BUILD, SimulationFailed, Simulator
from cocotb_tests.sim import games
from cocotb_tests.sim.player import SAYING, session
from cocotb_tests.sim.request import read_request
from flexpuzzles.boards.shipped import shipped_design
from flexpuzzles.errors import UserError

PICTURES = BUILD / "sim"
LIMIT_CLOCKS = 2_000_000_000


def simulate(game, options):
    start = time.monotonic()

    def say(text):
        minutes, seconds = divmod(int(time.monotonic() - start), 60)
        print(f"[{minutes}:{seconds:02}] {text}", flush=True)

    def echo(line):
        if line.startswith(SAYING):
            say(line.removeprefix(SAYING))

    module = importlib.import_module(f"{games.__name__}.{game}")
    say(f"Compiling {module.CORE} in GHDL")
    design = shipped_design()
    ports = design.entities[module.CORE].ports
    simulator = Simulator(module.CORE, ports, design.sources(module.CORE), optimise=True)
    PICTURES.mkdir(parents=True, exist_ok=True)
    for old in PICTURES.glob("[0-9]*-*.png"):
        old.unlink()
    arguments = {"module": module.__name__, "pictures": PICTURES, "options": options}
    simulator.run(
        session, PICTURES / "run", arguments=arguments, limit_clocks=LIMIT_CLOCKS, echo=echo
    )
    say(f"Done. The pictures are in {os.path.relpath(PICTURES)}/")


def main():
    try:
        simulate(*read_request())
    except (UserError, SimulationFailed, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
