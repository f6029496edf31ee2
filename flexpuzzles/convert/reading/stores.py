"""Assignments: to names, to signals, and to some bits of either."""

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from myhdl import Constant, SignalType

from flexpuzzles.convert.logic import build
from flexpuzzles.convert.logic.build import compare, const
from flexpuzzles.convert.logic.expressions import (
    MOST_BITS_IN_LOGIC,
    Const,
    Counter,
    Element,
    Expr,
    Field,
    Read,
    is_integer,
    is_settled,
)
from flexpuzzles.convert.logic.statements import Assign, If, Label, Loop
from flexpuzzles.convert.reading.bindings import whole_variable
from flexpuzzles.convert.reading.branches import Branches
from flexpuzzles.convert.reading.expressions import name_of
from flexpuzzles.convert.reading.operators import UNROLL, natural, numeric
from flexpuzzles.convert.reading.values import (
    Pack,
    Refusal,
    Select,
    Shape,
    Slot,
    Value,
    agreed,
    is_data,
    plain,
)

WHOLE = slice(None, None)


class Stores(Branches):
    unroll = False
    """No loop may stay a loop."""

    def assign(self, target: ast.expr, thing: Any) -> None:
        match target:
            case ast.Name(id=name) if name in self.frame.slots:
                self.keep(self.frame.slots[name], thing)
            case ast.Name(id=name):
                raise Refusal(
                    f"'{name}' belongs to an outer function: to keep a value between clock edges, "
                    f"make it an intbv and write {name}[:] = ..."
                )
            case ast.Tuple(targets) | ast.List(targets):
                things = self.items(thing)
                if len(things) != len(targets):
                    raise Refusal(f"{len(things)} values cannot go to {len(targets)} targets")
                self.assign_all(targets, things)
            case ast.Attribute(value=whole, attr="next"):
                self._drive(self.evaluate(whole), WHOLE, self.number(thing))
            case ast.Subscript(value=ast.Attribute(value=whole, attr="next"), slice=key):
                self._drive(self.evaluate(whole), self.evaluate(key), self.number(thing))
            case ast.Subscript(value=whole, slice=key):
                store = partial(self._store, name_of(whole), self.evaluate(key), thing)
                self.each(self.evaluate(whole), store)
            case _:
                raise Refusal(f"`{ast.unparse(target)}` cannot be assigned: is `.next` missing?")

    def assign_all(self, targets: list[ast.expr], things: list[Any]) -> None:
        """Every one of `things` is as it was before the first is assigned."""
        copies = self.packed(Slot("copy", self.frame.depth), things).slots
        for target, thing, copy in zip(targets, things, copies, strict=True):
            unchanging = isinstance(thing, Value) and self.is_unchanging(thing.expr)
            self.assign(target, thing if unchanging and not thing.owners else self.look_up(copy))
        self.state.forget(copies)

    def _drive(self, signal: Any, key: Any, number: Value) -> None:
        self.changed.append(-1)
        if isinstance(signal, Select) and (nets := self.array(signal)):
            shape, index = self.nets.shape(nets[0].signal), signal.index

            def drive_element(at: Expr) -> None:
                self._drive_bits(Element(*nets[0].kind.span, nets, at), shape, key, number)

            if is_integer(index):
                return drive_element(index)
            index = self.hold(index, "index")
            if len(nets) * nets[0].kind.width <= MOST_BITS_IN_LOGIC:
                return self._where_equal(index, len(nets), drive_element)
            fits = partial(compare, "<", index, const(len(nets)))
            return self.branch(
                [(fits, lambda: drive_element(build.within(index, 0, len(nets) - 1)))]
            )
        if isinstance(signal, Select):
            return self.each(signal, lambda one: self._drive(one, key, number))
        if not isinstance(signal, SignalType):
            raise Refusal("only a signal has `.next`, and it must be the same one on every path")
        net = self.nets.net(signal)
        if net.follows or isinstance(signal, Constant):
            raise Refusal("a slice such as x(4, 0), a ConcatSignal or a Constant cannot be driven")
        self._drive_bits(build.read(net), self.nets.shape(signal), key, number)

    def _drive_bits(self, whole: Expr, shape: Shape, key: Any, number: Value) -> None:
        if number.enum is not shape.enum:
            raise Refusal("a signal of an enum takes only that enum's members, and no other does")
        if key is not WHOLE and not shape.is_vector:
            raise Refusal("only a signal that is an intbv has bits to assign")
        offset, width, e = self._bits(key, shape, number)
        if width is None and build.is_const(offset, 0):
            self.out.append(Assign(whole, e if shape.enum else self.fitted(e, shape), self.where))
        elif shape.wraps_early:
            raise Refusal(
                "a modbv signal whose range is no power of two can only be assigned whole"
            )
        else:
            spills = e.lo < 0 and (shape.kind != "intbv" or shape.is_signed)
            self._place(whole, shape.width, offset, width, e, spills)

    def _bits(self, key: Any, shape: Shape, number: Value) -> tuple[Expr, int | None, Expr]:
        """The lowest bit that `key` names, how many unless it is all above, and what they get."""
        if key is WHOLE:
            return build.ZERO, None, number.expr
        if not isinstance(key, slice):
            return (
                natural(self.integer(key), "a bit's index"),
                1,
                build.field(numeric(number), 0, 1),
            )
        (above, lowest), e = self.ends(key), numeric(number)
        width = None if above is None else build.distance(above, lowest)
        if above is not None and (width is None or width < 1):
            raise Refusal("a slice that is assigned needs a fixed width of 1 or more")
        if width and (shape.kind == "bits" or e.lo >= 0):
            e = build.field(e, 0, width)
        return natural(lowest, "the lower end of a slice"), width, e

    def _place(
        self, whole: Expr, size: int, offset: Expr, width: int | None, e: Expr, spills: bool
    ) -> None:
        """Assign bits of `whole`. If `e` spills, it sets all above them when it is negative."""

        def put(at: Expr, count: int, part: Expr) -> None:
            target = Field(0, (1 << count) - 1, whole, at, count)
            self.out.append(Assign(target, build.field(part, 0, count), self.where))

        if isinstance(offset, Const):
            count = min(width or size, size - offset.lo)
            above = size - offset.lo - count
            if spills and above:
                e = self.hold(e, "part")
                ones = partial(put, const(size - above), above, const(-1, 2))
                self.branch([(partial(compare, "<", e, build.ZERO), ones)])
            if count > 0:
                put(offset, count, e)
        elif is_settled(offset):
            if not (is_integer(offset) and width and offset.hi + width <= size) or spills:
                raise Refusal(UNROLL)
            put(offset, width, e)
        else:
            is_variable = isinstance(whole, Read) and not self.is_unchanging(whole)
            offset = self.hold(offset, "place", always=is_variable)
            e = self.hold(e, "part", always=is_variable)
            if width == 1 and not spills:
                return self._where_equal(offset, size, lambda at: put(at, 1, e))
            self.branch(
                (
                    partial(compare, "==", offset, const(at)),
                    partial(self._place, whole, size, const(at), width, e, spills),
                )
                for at in range(offset.lo, min(offset.hi + 1, size))
            )

    def _where_equal(self, index: Expr, length: int, action: Callable[[Expr], None]) -> None:
        """A loop, since GHDL's synthesis loses a register that is only written as `r(index)`."""
        values = range(max(index.lo, 0), min(index.hi + 1, length))
        if self.unroll or len(values) < 2:
            self.branch(
                (partial(compare, "==", index, const(n)), partial(action, const(n))) for n in values
            )
        else:
            counter = Counter("k", values)
            with self.into([]) as body:
                action(build.count(counter))
            test = compare("==", index, build.count(counter))
            self.out.append(Loop(Label("decode"), counter, [If([(test, body)], [])]))

    def _store(self, name: str, key: Any, thing: Any, whole: Any) -> None:
        if isinstance(whole, Pack) and not isinstance(key, slice):
            return self._store_item(whole, key, thing)
        if isinstance(whole, SignalType):
            raise Refusal(f"'{name}' is a signal: write {name}.next[...] = ...")
        if not isinstance(whole, Value) or whole.slot is None or not whole.is_mutable:
            raise Refusal(
                f"'{name}' cannot be changed in place: only an intbv variable can, "
                "or a list that the process makes. For a signal, use `.next`"
            )
        slot, number = whole.slot, self.number(thing)
        shape = agreed(whole.shapes, lambda s: s if s.is_vector else None, "assignment in place")
        offset, width, e = self._bits(key, shape, number)
        is_plain = shape.storage and not (shape.is_signed or shape.wraps_early)
        all_known = all(isinstance(x, Const) for x in (whole.expr, offset, e))
        if width is None and build.is_const(offset, 0):
            self.change(slot, Value(self.fitted(e, shape), frozenset([shape])))
        elif is_plain and (e.lo >= 0 or shape.kind == "intbv") and not all_known:
            self.change(slot, None)
            variable = whole_variable(slot, whole)
            self._place(variable, shape.width, offset, width, e, False)
            self.state.held[slot] = Value(variable, frozenset([shape]))
        else:
            spliced = self.fitted(self.spliced(whole.expr, offset, width, e), shape)
            self.change(slot, Value(spliced, frozenset([shape])))

    def _store_item(self, pack: Pack, key: Any, thing: Any) -> None:
        def store(slot: Slot) -> None:
            self.changed.append(slot.depth)
            self.keep(slot, thing)

        if not is_data(key):
            index = self.place_in(len(pack.slots), self.integer(key))
            self.each(Select(index, pack.slots, "item"), store)
        elif plain(key) in range(-len(pack.slots), len(pack.slots)):
            store(pack.slots[plain(key)])
        else:
            raise Refusal(f"the list has no item {plain(key)!r}")

    def assign_in_place(self, target: ast.expr, symbol: str, other: Any) -> None:
        """`target += other`, which changes an intbv and replaces an int."""

        def update(old: Any) -> None:
            if not isinstance(old, Value):
                raise Refusal(f"'{symbol}=' needs a variable. For a signal, use `.next = `")
            new = self.binary(symbol, old, other)
            fits = {s: self.fitted(new.expr, s) if s.is_vector else new.expr for s in old.shapes}
            shapes = {shape for shape in old.shapes if shape.is_vector}
            if rest := old.shapes - shapes:
                shapes |= self.binary(symbol, replace(old, shapes=rest), other).shapes
            e = agreed(fits, fits.get, f"'{symbol}='") if len(fits) > 1 else fits.popitem()[1]
            if old.slot and old.is_mutable:
                self.change(old.slot, Value(e, frozenset(shapes)))
            elif old.slot:
                self.changed.append(old.slot.depth)
                self.bind(old.slot, Value(e, frozenset(shapes)))
            else:
                self.assign(target, Value(e, frozenset(shapes)))

        self.each(self.evaluate(target), update)
