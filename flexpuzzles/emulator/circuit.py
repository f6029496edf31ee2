"""Any entity of the design, compiled by Verilator and running."""

import ctypes
import weakref
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from flexpuzzles.emulator import build
from flexpuzzles.emulator.vhdl import shipped_sources
from flexpuzzles.emulator.wasm import slices
from flexpuzzles.errors import UserError

if TYPE_CHECKING:
    from flexpuzzles.convert import Design, MemoryStyle


class _Port(ctypes.Structure):
    _fields_ = (
        ("name", ctypes.c_char_p),
        ("address", ctypes.c_void_p),
        ("bytes", ctypes.c_int64),
        ("width", ctypes.c_int64),
        ("is_input", ctypes.c_int64),
    )


def _load(path: Path) -> ctypes.CDLL:
    try:
        return ctypes.CDLL(str(path))
    except OSError as error:
        raise UserError(f"Cannot load {error}. Delete that file to have it built again.") from None


@cache
def _shipped(entity: str, memories: "MemoryStyle", driver: Path | None) -> ctypes.CDLL:
    return _load(build.library(entity, shipped_sources(entity, memories), driver))


class Circuit:
    """The netlist of an entity that has a `clk`, at power-on with every input low.

        solver = Circuit("sudoku_solver")
        solver["start"] = 1
        solver.tick()
        solver["start"] = 0
        clocks = solver.run_until("busy", 0, limit=1_000_000)

    That costs microseconds a step. For more speed use `trace`, or name a `driver`: a C++ file that
    includes "circuit.h", and whose functions `call` reaches.

        DRIVER count_idle(Circuit* circuit, int64_t clocks) {
            int64_t idle = 0;
            for (; clocks > 0; --clocks, circuit->tick()) idle += !circuit->pins.busy;
            return idle;
        }

    `design` is for an entity that is not shipped, as `flexpuzzles.convert.convert` gives it.
    """

    def __init__(
        self,
        entity: str,
        *,
        driver: Path | None = None,
        memories: "MemoryStyle" = "portable",
        design: "Design | None" = None,
    ) -> None:
        if design is None:
            self._library = _shipped(entity, memories, driver)
        else:
            self._library = _load(build.library(entity, design.sources(entity, memories), driver))
        self._library.circuit_new.restype = ctypes.c_void_p
        self._handle = ctypes.c_void_p(self._library.circuit_new())
        weakref.finalize(self, self._library.circuit_delete, self._handle).atexit = False
        self._ports: dict[str, _Port] = {}
        while self.call("circuit_port", len(self._ports), port := _Port()):
            self._ports[port.name.decode()] = port

    @property
    def clocks(self) -> int:
        """Rising edges since power-on."""
        return self.call("circuit_clocks")

    def __getitem__(self, name: str) -> int:
        port = self._ports[name]
        return int.from_bytes(ctypes.string_at(port.address, port.bytes), "little")

    def __setitem__(self, name: str, value: int) -> None:
        port = self._ports[name]
        if not port.is_input or not 0 <= value < 1 << port.width:
            raise ValueError(f"'{name}' is not an input that can hold {value}")
        ctypes.memmove(port.address, int(value).to_bytes(port.bytes, "little"), port.bytes)
        self.call("circuit_settle")

    def tick(self, clocks: int = 1) -> None:
        for count in slices(clocks):
            self.call("circuit_tick", count)

    def run_until(self, name: str, value: int, *, limit: int) -> int:
        """Tick until a port has `value`, and give the clocks taken, or raise `TimeoutError`."""
        start, port = self.clocks, self._narrow(name)
        if not any(self.call("circuit_run_until", port, value, n) for n in slices(limit)):
            raise TimeoutError(f"'{name}' was not {value} within {limit:,} clocks")
        return self.clocks - start

    def trace(
        self, names: Sequence[str], clocks: int, *, when: str | None = None
    ) -> NDArray[np.uint64]:
        """Run, and give a row of the ports' values before each clock on which `when` is high."""
        ports = (_Port * len(names))(*map(self._narrow, names))
        values = np.empty((clocks, len(names)), np.uint64)
        condition = self._narrow(when) if when else 0
        return values[: self.call("circuit_trace", ports, len(names), condition, clocks, values)]

    def call(self, function: str, *arguments: Any) -> int:
        """Call the driver. An integer arrives as `int64_t`; bytes or an array, as a pointer."""
        target = getattr(self._library, function)
        target.restype = ctypes.c_int64
        return target(self._handle, *map(_argument, arguments))

    def _narrow(self, name: str) -> _Port:
        if self._ports[name].width > 64:
            raise ValueError(f"'{name}' has more than 64 bits, so read it by index")
        return self._ports[name]


def _argument(value: Any) -> Any:
    if isinstance(value, int | np.integer | np.bool_):
        return ctypes.c_int64(int(value))
    if isinstance(value, bytes):
        return value
    return (ctypes.c_char * memoryview(value).nbytes).from_buffer(value)
