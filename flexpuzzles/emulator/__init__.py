"""Runs the shipped VHDL on this computer: as WebAssembly or, for `Circuit`, by Verilator."""

from flexpuzzles.emulator.circuit import Circuit
from flexpuzzles.emulator.engine import Engine
from flexpuzzles.emulator.machine import CLOCK_HZ, FRAME_CLOCKS, Machine

__all__ = ["CLOCK_HZ", "FRAME_CLOCKS", "Circuit", "Engine", "Machine"]
