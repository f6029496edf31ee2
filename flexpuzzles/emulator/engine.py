"""An entity by itself, such as the solver, run as WebAssembly."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike, NDArray

from flexpuzzles.emulator import binaries
from flexpuzzles.emulator.wasm import Instance, load, slices

if TYPE_CHECKING:
    from flexpuzzles.convert import Design


class Engine:
    """What `Circuit` is, but with no tools needed for the entities that the commands use.

    A step from Python costs tens of microseconds, so `play` stands in for a driver.
    """

    def __init__(self, entity: str, *, design: "Design | None" = None) -> None:
        self._wasm = Instance(load(binaries.engine(entity, design)))
        self._wasm.call("settle")

    @property
    def clocks(self) -> int:
        """Rising edges since power-on."""
        return self._wasm.call("clocks")

    def __getitem__(self, name: str) -> int:
        return self._wasm.get(name)

    def __setitem__(self, name: str, value: int) -> None:
        self._wasm.set(name, value)

    def tick(self, clocks: int = 1) -> None:
        for count in slices(clocks):
            self._wasm.call("tick", count)

    def run_until(self, name: str, value: int, *, limit: int) -> int:
        """Tick until a port has `value`, and give the clocks taken, or raise `TimeoutError`."""
        start, (slot,) = self.clocks, self._slots(name, 32)
        if not any(self._wasm.call("run_until", slot, value, n) for n in slices(limit)):
            raise TimeoutError(f"'{name}' was not {value} within {limit:,} clocks")
        return self.clocks - start

    def trace(
        self, names: Sequence[str], clocks: int, *, when: str | None = None
    ) -> NDArray[np.uint64]:
        """Run, and give a row of the ports' values before each clock on which `when` is high."""
        if when is None:
            return self.play({}, names, clocks)
        rows = self.play({}, [*names, when], clocks)
        return rows[rows[:, -1] != 0, :-1]

    def play(
        self, inputs: Mapping[str, ArrayLike], names: Sequence[str], clocks: int
    ) -> NDArray[np.uint64]:
        """Give each input its value for each clock, and trace `names`. The last values stay."""
        given = np.zeros((clocks, len(inputs)), np.int64)
        for column, (name, values) in enumerate(inputs.items()):
            given[:, column] = values
            _, width, is_input = self._wasm.ports[name]
            if not is_input or (given[:, column] >> width).any():
                raise ValueError(f"'{name}' is not an input that can hold all of those values")
        watched = [
            (column, half, slot)
            for column, name in enumerate(names)
            for half, slot in enumerate(self._slots(name, 64))
        ]
        slots = [self._slots(name, 32)[0] for name in inputs] + [slot for *_, slot in watched]
        height = self._wasm.call("table_words") // len(slots)
        table = self._wasm.array(self._wasm.call("table"), height * len(slots), np.uint32)
        heading, rows = table[: len(slots)], table[len(slots) :].reshape(-1, len(slots))
        heading[:] = slots
        seen = np.zeros((clocks, len(names)), np.uint64)
        for start in range(0, clocks, len(rows)):
            part = rows[: clocks - start]
            part[:, : len(inputs)] = given[start : start + len(part)]
            self._wasm.call("play", len(inputs), len(watched), len(part))
            for at, (column, half, _) in enumerate(watched, len(inputs)):
                words = part[:, at].astype(np.uint64)
                seen[start : start + len(part), column] |= words << np.uint64(32 * half)
        return seen

    def _slots(self, name: str, most_bits: int) -> range:
        if self._wasm.ports[name].width > most_bits:
            raise ValueError(f"'{name}' has more than {most_bits} bits, so read it by index")
        return self._wasm.slots(name)
