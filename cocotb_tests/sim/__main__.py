"""The command behind `make sim`. It reads GAME and PUZZLE from the environment."""

import importlib
import os
import time

import click

from cocotb_tests.sim.player import SAYING, session
from cocotb_tests.sim.request import read_request, scenario_of
from flexpuzzles.boards.shipped import shipped_design
from flexpuzzles.cli.running import run
from flexpuzzles.errors import UserError
from flexpuzzles.testing.simulator import BUILD, SimulationFailed, Simulator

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

    scenario = importlib.import_module(scenario_of(game))
    core = getattr(scenario, "CORE", f"{game}_core")
    say(f"Compiling {core} in GHDL")
    design = shipped_design()
    ports = design.entities[core].ports
    simulator = Simulator(core, ports, design.sources(core), optimise=True)
    PICTURES.mkdir(parents=True, exist_ok=True)
    for old in PICTURES.glob("[0-9]*-*.png"):
        old.unlink()
    arguments = {"module": scenario.__name__, "pictures": PICTURES, "options": options}
    simulator.run(
        session, PICTURES / "run", arguments=arguments, limit_clocks=LIMIT_CLOCKS, echo=echo
    )
    say(f"Done. The pictures are in {os.path.relpath(PICTURES)}/")


def main():
    try:
        simulate(*read_request())
    except SimulationFailed as failure:
        raise UserError(str(failure)) from None


if __name__ == "__main__":
    run(click.command()(main), "python -m cocotb_tests.sim")
