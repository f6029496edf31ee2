"""An entity as a bench sees it: ports as integers, and time in clocks."""

from collections.abc import Awaitable, Sequence
from pathlib import Path
from random import Random
from typing import Any

import cocotb
from cocotb.simtime import get_sim_time
from cocotb.triggers import First, Timer

from flexpuzzles.testing.harness import (
    IDLE_HIGH,
    PERIOD_PS,
    Trace,
    data_ports,
    read_trace,
    signal_name,
    width_of,
)


class Dut:
    """The design under test. `dut.start = 1` drives an input, and `dut.done` reads any port.

    A bench lives between clock edges: it sets inputs, lets an edge pass, and reads the outcome.
    Inputs start at 0, but for the PS/2 lines, and stay as they were last set. `dut["name"]` is the
    same as `dut.name`, and also reaches a port that is named like a method.
    """

    def __init__(
        self, harness: Any, entity: str, ports: Sequence[Any], folder: Path, rng: Random
    ) -> None:
        ports = data_ports(ports)
        vars(self).update(
            entity=entity,  # its name, for a bench that serves several variants
            rng=rng,  # a seeded `random.Random`
            ports={port.name: port for port in ports},
            folder=folder,  # for whatever the case wants to keep
            _harness=harness,
            _handles={port.name: harness[signal_name(port)] for port in ports},
            _inputs={p.name: int(p.name in IDLE_HIGH) for p in ports if p.direction == "in"},
        )

    def __getitem__(self, name: str) -> Any:
        if name in self._inputs:
            return self._inputs[name]
        if name not in self._handles:
            raise AttributeError(f"{self.entity} has no port {name}, only {', '.join(self.ports)}")
        return int(self._handles[name].value)

    def __setitem__(self, name: str, value: Any) -> None:
        if name not in self._inputs:
            raise AttributeError(f"{self.entity} has no input {name}")
        value = int(value)
        if value != self._inputs[name]:
            if not 0 <= value < 1 << self.width(name):
                raise ValueError(f"{value} does not fit in {name}")
            self._handles[name].value = self._inputs[name] = value

    def __getattr__(self, name: str) -> Any:
        return self[name]

    def __setattr__(self, name: str, value: Any) -> None:
        self[name] = value

    def width(self, name: str) -> int:
        return width_of(self.ports[name])

    @property
    def now(self) -> int:
        """How many rising edges there have been since power-on."""
        return (int(get_sim_time("ps")) + PERIOD_PS // 2) // PERIOD_PS

    def set(self, **inputs: int) -> None:
        for name, value in inputs.items():
            self[name] = value

    async def clock(self, count: int = 1, **inputs: int) -> None:
        """Set `inputs`, and let `count` rising edges pass. A long wait costs no Python."""
        self.set(**inputs)
        if count:
            await Timer((self.now + int(count)) * PERIOD_PS - int(get_sim_time("ps")), "ps")

    async def settle(self, **inputs: int) -> None:
        """Set `inputs`, and let logic follow them with no clock edge."""
        self.set(**inputs)
        await Timer(2, "ps")

    async def pulse(self, name: str, **inputs: int) -> None:
        """Set `inputs`, and hold the input `name` high for one clock."""
        await self.clock(1, **inputs, **{name: 1})
        self[name] = 0

    async def until(self, name: str, value: int = 1, *, within: int) -> int:
        """Wait for an output to have `value`, and give the clocks that it took: at most `within`.

        That is 0 if it has the value already. Python wakes only when the output changes.
        """
        start = self.now
        await self.settle()
        while self[name] != value:
            left_ps = (start + within) * PERIOD_PS - int(get_sim_time("ps"))
            assert left_ps > 0, f"{name} did not become {value} within {within} clocks"
            await First(self._handles[name].value_change, Timer(left_ps, "ps"))
            await self._between_edges()
        return self.now - start

    async def record(self, during: int | Awaitable[Any]) -> Trace:
        """Each port's value just before each edge, as numpy arrays by name. It costs no Python.

        `during` is a number of clocks, or something to await. One recording runs at a time.
        """
        self._harness.recording.value = 1
        await (self.clock(during) if isinstance(during, int) else during)
        self._harness.recording.value = 0
        await self.settle()
        return read_trace(self.folder / "recording.txt", list(self.ports.values()))

    def collect(self, strobe: str, name: str) -> list[int]:
        """A list that from now on gains the value of `name` on each clock with `strobe` high."""
        values: list[int] = []

        async def watch() -> None:
            while True:
                await self._handles[strobe].rising_edge
                await self._between_edges()
                while self[strobe]:
                    values.append(self[name])
                    await self.clock()

        cocotb.start_soon(watch())
        return values

    def _between_edges(self) -> Timer:
        return Timer(max(2, self.now * PERIOD_PS - int(get_sim_time("ps"))), "ps")
