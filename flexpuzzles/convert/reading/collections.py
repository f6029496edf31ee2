"""Tuples, lists and tables, and the numbers that come out of them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from myhdl import Constant, SignalType

from flexpuzzles.convert.logic import build
from flexpuzzles.convert.logic.build import choice, compare, const, within
from flexpuzzles.convert.logic.expressions import (
    Const,
    Element,
    Expr,
    Lookup,
    Net,
    Table,
    is_integer,
    is_settled,
)
from flexpuzzles.convert.reading.operators import UNROLL, Operators, choose, numeric
from flexpuzzles.convert.reading.values import (
    BORROWED,
    Built,
    Once,
    Pack,
    Refusal,
    Select,
    Slot,
    Value,
    agreed,
    is_data,
    plain,
)

MOST_ITEMS = 10_000
"""No more rounds of a loop are unrolled."""


class Collections(Operators):
    scattered: frozenset[tuple[Net, ...]] = frozenset()
    """Lists of signals that cannot be arrays in this entity."""

    def number(self, thing: Any) -> Value:
        if isinstance(thing, Value):
            return thing
        if isinstance(thing, SignalType):
            return self.signal_value(thing)
        if isinstance(thing, Select):
            return self._selected(thing)
        kind = "list" if isinstance(thing, Pack | Built) else type(thing).__name__
        what = "None" if thing is None else f"a {kind}"
        raise Refusal(f"{what} is not a number that hardware can hold")

    def integer(self, thing: Any) -> Expr:
        return numeric(self.number(self.lift(thing)))

    def is_number(self, thing: Any) -> bool:
        if isinstance(thing, Select):
            return all(self.is_number(self.lift(option)) for option in thing.options)
        return isinstance(thing, Value | SignalType)

    def constant(self, thing: Any, what: str) -> Any:
        if not is_data(thing):
            raise Refusal(f"{what} must be a constant")
        return plain(thing)

    def items(self, thing: Any, name: str = "") -> list[Any]:
        """What iterating over `thing` gives."""
        if isinstance(thing, Pack):
            self.looked_at += thing.slots
            return [self.look_up(slot) for slot in thing.slots]
        if self.is_number(thing):
            if not isinstance(thing, Value):
                raise Refusal("the simulator never ends a loop over a signal: loop over a slice")
            number = self.number(thing)
            width = agreed(number.shapes, lambda s: s.width if s.width > 0 else None, "a loop")
            return [self.bit_of(number, const(at)) for at in reversed(range(width))]
        if isinstance(thing, Select):
            rows = [self.items(option) for option in thing.options]
            if len({len(row) for row in rows}) > 1:
                raise Refusal(f"the rows of '{thing.name}' differ in length")
            return [replace(thing, options=column) for column in zip(*rows, strict=True)]
        if isinstance(thing, set | frozenset) and is_data(thing):
            thing = list(thing)
        if not isinstance(thing, Sequence | dict):
            raise Refusal(f"a {type(thing).__name__} cannot be looped over")
        if len(thing) > MOST_ITEMS:
            raise Refusal(f"this would have to be unrolled {len(thing):,} times")
        return [self.lift(item, f"{name}_{at}") for at, item in enumerate(thing)]

    def item(self, whole: Any, key: Any, name: str) -> Any:
        """`whole[key]`."""
        if self.is_number(whole):
            number = self.number(whole)
            if not isinstance(key, slice):
                return self.bit_of(number, self.integer(key))
            return self.slice_of(number, *self.ends(key))
        if isinstance(whole, Select):
            rows = enumerate(whole.options)
            return replace(whole, options=[self.item(row, key, f"{name}_{n}") for n, row in rows])
        if not isinstance(whole, Sequence | Pack | dict):
            raise Refusal(f"a {type(whole).__name__} cannot be indexed")
        if isinstance(whole, Pack):
            if is_data(key) and not isinstance(key, slice):
                return self.look_up(_at(whole.slots, plain(key), name))
            whole = Built(self.items(whole))
        if isinstance(key, slice):
            part = whole[self.constant(key, "a slice of a list")]
            return Built(self.items(part)) if isinstance(part, list) else part
        if is_data(key):
            return self.lift(_at(whole, plain(key), name), f"{name}_{plain(key)}")
        if isinstance(whole, dict):
            return Select(self._position(self.number(key), list(whole)), [*whole.values()], name)
        return Select(self.place_in(len(whole), self.integer(key)), whole, name)

    def ends(self, key: slice) -> tuple[Expr | None, Expr]:
        above = None if key.start is None else self.integer(key.start)
        return above, self.integer(0 if key.stop is None else key.stop)

    def place_in(self, length: int, index: Expr) -> Expr:
        """`index`, counted from the front. If Python would raise, it is past the end."""
        if is_settled(index) and not (is_integer(index) and 0 <= index.lo and index.hi < length):
            raise Refusal(UNROLL)
        if index.lo >= length or index.hi < -length:
            raise Refusal(f"this index is always outside the {length} items")
        if index.lo < 0:
            index = self.hold(index, "index")
            from_back = build.binary("+", index, const(length))
            either = choice(compare("<", index, build.ZERO), from_back, index)
            either = within(either, min(from_back.lo, 0), max(index.hi, length - 1))
            index = build.field(either, 0, max(either.hi, 1).bit_length())
        return index

    def _position(self, key: Value, keys: list[Any]) -> Expr:
        key = replace(key, expr=self.hold(key.expr, "key"))
        position: Expr = const(len(keys) - 1)
        for at in reversed(range(len(keys) - 1)):
            found = self.equal(key, self.number(self.lift(keys[at])))
            position = choice(found, const(at), position)
        return self.hold(position, "position")

    def equal(self, a: Value, b: Value) -> Expr:
        if a.enum is not b.enum:
            raise Refusal("an enum can only be compared with a member of the same enum")
        return compare("==", a.expr, b.expr)

    def array(self, select: Select) -> tuple[Net, ...] | None:
        """The nets of a list that can be a VHDL array."""
        signals = select.options
        if not all(isinstance(s, SignalType) and not isinstance(s, Constant) for s in signals):
            return None
        nets = tuple(map(self.nets.net, signals))
        for at, net in enumerate(nets):
            self.first_seen.setdefault(net, (f"{select.name}_{at}", self.where))
        alike = len(set(map(self.nets.shape, signals))) == 1 and len(set(nets)) == len(nets)
        if not alike or nets in self.scattered or any(n.follows or n in self.assumed for n in nets):
            return None
        return nets

    def inside(self, index: Expr, length: int) -> Expr:
        """`index`, or 0 where Python would raise: VHDL must not, as it may see a glitch."""
        if index.hi < length:
            return index
        index = self.hold(index, "index")
        return within(choice(compare("<", index, const(length)), index, build.ZERO), 0, length - 1)

    def _selected(self, select: Select) -> Value:
        index = select.index
        if nets := self.array(select):
            element = Element(*nets[0].kind.span, nets, self.inside(index, len(nets)))
            shapes = frozenset([self.nets.shape(nets[0].signal)])
            return Value(element, shapes, frozenset([BORROWED]))
        options = [
            self.number(self.lift(option, f"{select.name}_{at}"))
            for at, option in enumerate(select.options)
        ]
        shapes = frozenset().union(*(option.shapes for option in options))
        numbers = [option.expr.lo for option in options]
        is_table = all(isinstance(option.expr, Const) and not option.enum for option in options)
        if is_table and len(set(numbers)) > 1 and len(numbers) > 2:
            index = self.inside(index, len(numbers)) if index.hi >= 2 * len(numbers) else index
            if not is_settled(index):  # so that any value of the index's bits is inside
                numbers += [numbers[-1]] * ((1 << index.hi.bit_length()) - len(numbers))
            table = Table(select.name, tuple(numbers), select.base)
            found = Lookup(min(numbers), max(numbers), table, index)
            return Value(found, shapes, frozenset().union(*(option.owners for option in options)))
        if is_settled(index):
            raise Refusal(UNROLL)
        index, last = self.hold(index, "index"), min(index.hi, len(options) - 1)
        result = replace(options[last], slot=None)
        for at in reversed(range(max(index.lo, 0), last)):
            result = choose(compare("==", index, const(at)), options[at], result)
        return result

    def keep(self, slot: Slot, thing: Any, *, by_name: bool = True) -> None:
        """`bind`, with all that is inside `thing` made safe from later assignments."""
        if isinstance(thing, Once):
            raise Refusal("an iterator must be used where it is made: make it a list")
        if isinstance(thing, Select):
            if by_name and self.is_number(thing):
                thing = self.number(thing)
            elif not all(map(_is_fixed, thing.options)):
                raise Refusal(f"an item of '{thing.name}' cannot be kept under another name")
            else:
                thing = replace(thing, index=self.hold(thing.index, "index", always=True))
        elif isinstance(thing, Built | tuple | slice) and not _is_fixed(thing):
            if isinstance(thing, slice):
                raise Refusal("a slice object must be a constant")
            thing = self.packed(slot, thing)
        self.bind(slot, thing, by_name=by_name)

    def packed(self, slot: Slot, things: Sequence[Any]) -> Pack:
        names = (f"{slot.name}_{at}" for at in range(len(things)))
        pack = Pack([Slot(name, slot.depth, is_item=True) for name in names])
        for part, thing in zip(pack.slots, things, strict=True):
            self.keep(part, self.lift(thing))
        return pack


def _is_fixed(thing: Any) -> bool:
    if isinstance(thing, Value):
        return isinstance(thing.expr, Const) and not thing.owners
    if isinstance(thing, slice):
        return is_data(thing)
    if isinstance(thing, tuple):
        return all(map(_is_fixed, thing))
    return not isinstance(thing, Built | Select)


def _at(whole: Any, key: Any, name: str) -> Any:
    try:
        return whole[key]
    except (LookupError, TypeError):
        raise Refusal(f"'{name}' has no item {key!r}") from None
