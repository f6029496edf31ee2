"""Every private name of MyHDL that the project leans on. They are why its version is pinned."""

from copy import copy
from typing import Any

from myhdl import BlockError, ResetSignal, Signal
from myhdl._block import _Block, block_decorator
from myhdl._instance import _Instantiator
from myhdl._ShadowSignal import _ShadowSignal

__all__ = ["Block", "BlockDecorator", "Nestable", "fresh_like", "is_bit", "is_slice"]

Block: Any = _Block
BlockDecorator: Any = block_decorator


class Nestable(_Block):
    """A block whose parts may come from a plain function or a comprehension.

    MyHDL's own insists that each was made by the block's function itself.
    """

    def _verifySubs(self) -> None:
        self.modctxt = True
        if not all(isinstance(part, _Block | _Instantiator) for part in self.subs):
            raise BlockError(f"{self.name} must return only processes and entities")


def is_bit(signal: Any) -> bool:
    """Whether `signal` is a `std_logic`, which a vector of one bit is not."""
    return signal._type is bool


def is_slice(signal: Any) -> bool:
    """Whether `signal` only mirrors bits of others, as `x(4, 0)` does, and so cannot be driven."""
    return isinstance(signal, _ShadowSignal)


def fresh_like(signal: Any, *, zero: bool = False) -> Any:
    """A new signal of the same kind and width, which starts at the same value or at `zero`."""
    start = copy(signal._init)
    if isinstance(signal, ResetSignal):
        return ResetSignal(start, active=signal.active, isasync=signal.isasync)
    if zero and is_bit(signal):
        start = False
    elif zero and signal.min is not None:
        start = (
            type(start)(0, start.min, start.max) if start.min < 0 else type(start)(0)[len(start) :]
        )
    return Signal(start)
