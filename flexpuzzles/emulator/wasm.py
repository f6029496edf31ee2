"""A compiled design, running in wasmtime."""

import json
import platform
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import wasmtime
from numpy.typing import NDArray

from flexpuzzles.cache import cached
from flexpuzzles.emulator.translate.logic import Port
from flexpuzzles.errors import UserError

SLICE_CLOCKS = 1 << 19


def slices(clocks: int) -> Iterator[int]:
    """A long run in short pieces, since Python sees Ctrl-C only between calls."""
    for done in range(0, max(clocks, 1), SLICE_CLOCKS):
        yield max(0, min(SLICE_CLOCKS, clocks - done))


@cache
def _engine() -> wasmtime.Engine:
    config = wasmtime.Config()
    config.memory_init_cow = False  # it would write a file, which a limit on their size may forbid
    return wasmtime.Engine(config)


@lru_cache(maxsize=32)
def load(binary: bytes, keep: bool = True) -> wasmtime.Module:
    """As code for this processor. Making that takes a second, so the cache may `keep` it."""

    def make(scratch: Path) -> Path:
        (scratch / "native").write_bytes(wasmtime.Module(_engine(), binary).serialize())
        return scratch / "native"

    if keep:
        with suppress(UserError, wasmtime.WasmtimeError):  # no cache, or another processor's
            path = cached("module.native", [binary, version("wasmtime"), platform.machine()], make)
            return wasmtime.Module.deserialize(_engine(), path.read_bytes())
    return wasmtime.Module(_engine(), binary)


class Instance:
    """One copy of a module, with what c/pins.h exports. Its memory never grows."""

    def __init__(self, module: wasmtime.Module) -> None:
        self._store = wasmtime.Store(_engine())
        self._exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        memory: Any = self._exports["memory"]
        self._memory = np.frombuffer(memory.get_buffer_ptr(self._store), np.uint8)
        text = self.array(self.call("ports"), self.call("ports_length")).tobytes()
        self.ports = {name: Port(*about) for name, about in json.loads(text).items()}
        self._state = self._memory[self.call("state") :].view(np.uint32)

    def call(self, function: str, *arguments: int) -> int:
        return int(self._exports[function](self._store, *map(int, arguments)) or 0)

    def array(self, address: int, count: int, kind: type = np.uint8) -> NDArray[Any]:
        """A view, which lasts only as long as this instance."""
        return self._memory[address : address + count * np.dtype(kind).itemsize].view(kind)

    def slots(self, name: str) -> range:
        first, width, _ = self.ports[name]
        return range(first, first + (width + 31) // 32)

    def get(self, name: str) -> int:
        return sum(int(self._state[slot]) << 32 * n for n, slot in enumerate(self.slots(name)))

    def set(self, name: str, value: int) -> None:
        _, width, is_input = self.ports[name]
        if not is_input or not 0 <= value < 1 << width:
            raise ValueError(f"'{name}' is not an input that can hold {value}")
        for n, slot in enumerate(self.slots(name)):
            self._state[slot] = int(value) >> 32 * n & 0xFFFF_FFFF
        self.call("settle")
