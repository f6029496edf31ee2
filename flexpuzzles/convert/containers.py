"""Finds the signals in whatever a block keeps them in: lists, interfaces, bundles and the like."""

from collections.abc import Iterator, Mapping
from enum import Enum
from types import ModuleType
from typing import Any

from myhdl import SignalType, intbv

from rtl_py.common.entity import Bundle, wire_names
from rtl_py.common.myhdl_internals import is_part

_LEAVES = int | float | str | bytes | intbv | Enum | ModuleType | SignalType | type(None)


def contents(thing: Any, name: str, seen: set[int] | None = None) -> Iterator[tuple[str, Any]]:
    """`thing` and each signal or container in it, with a name made of the path to it."""
    seen = set() if seen is None else seen
    if id(thing) in seen or (isinstance(thing, _LEAVES) and not isinstance(thing, SignalType)):
        return
    seen.add(id(thing))
    yield name, thing
    if isinstance(thing, Bundle):
        yield from wire_names(thing, name).items()
    elif not (isinstance(thing, SignalType) or callable(thing) or is_part(thing)):
        for key, item in _items(thing):
            yield from contents(item, f"{name}_{key}" if name else str(key), seen)


def signals_in(thing: Any, name: str) -> Iterator[tuple[str, Any]]:
    return ((path, item) for path, item in contents(thing, name) if isinstance(item, SignalType))


def _items(thing: Any) -> list[tuple[Any, Any]]:
    if isinstance(thing, Mapping):
        return list(thing.items())
    if isinstance(thing, list | tuple):
        return list(zip(getattr(thing, "_fields", range(len(thing))), thing, strict=True))
    slots = [slot for kind in type(thing).__mro__ for slot in vars(kind).get("__slots__", ())]
    names = [*getattr(thing, "__dict__", ()), *(slot for slot in slots if hasattr(thing, slot))]
    return [(name.strip("_"), getattr(thing, name)) for name in names if name[:2] != "__"]
