"""The functions of Python and of MyHDL that the converter knows by heart."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

from myhdl import SignalType, concat, intbv, modbv

from flexpuzzles.convert.logic import build
from flexpuzzles.convert.logic.build import ZERO, choice, compare, const, logic, within
from flexpuzzles.convert.logic.expressions import Code, Const, is_settled
from flexpuzzles.convert.reading.comparisons import on_data
from flexpuzzles.convert.reading.loops import MOST_VARYING_ROUNDS, Loops, Upto
from flexpuzzles.convert.reading.operators import by_shape, choose, numeric
from flexpuzzles.convert.reading.values import (
    BOOL,
    UNSIZED,
    VARYING,
    Built,
    Once,
    Pack,
    Refusal,
    Select,
    Shape,
    Value,
    agreed,
    is_data,
    shape_of,
    sized,
    value,
)


class Builtins(Loops):
    def known_function(self, callee: Any) -> Callable[..., Any] | None:
        known: dict[Any, Callable[..., Any]] = {
            abs: self._abs,
            all: lambda things: value(logic("and", [*map(self.truth, self.items(things))]), BOOL),
            any: lambda things: value(logic("or", [*map(self.truth, self.items(things))]), BOOL),
            bool: lambda thing=False: value(self.truth(thing), BOOL),
            concat: self._concat,
            divmod: lambda a, b: (self.binary("//", a, b), self.binary("%", a, b)),
            enumerate: self._enumerate,
            int: self._int,
            intbv: lambda *given, **named: self._vector(intbv, *given, **named),
            len: self._len,
            list: lambda things=(): Built(self.items(things)),
            max: lambda *things: self._extreme(">", things),
            min: lambda *things: self._extreme("<", things),
            modbv: lambda *given, **named: self._vector(modbv, *given, **named),
            range: self._range,
            reversed: self._reversed,
            slice: slice,
            sum: self._sum,
            tuple: lambda things=(): tuple(self.items(things)),
            zip: lambda *rows, strict=False: Once(zip(*map(self.items, rows), strict=False)),
        }
        return next((method for function, method in known.items() if function is callee), None)

    def _abs(self, thing: Any) -> Any:
        if isinstance(thing, float):
            return abs(thing)
        e = self.hold(self.integer(thing), "difference")
        size = choice(compare("<", e, ZERO), build.binary("-", ZERO, e), e)
        return value(within(size, 0, max(-e.lo, e.hi)))

    def _int(self, thing: Any, *base: Any) -> Any:
        if not self.is_number(thing):
            return self.lift(on_data(int, self.constant(thing, "what int() converts"), *base))
        number = self.number(thing)
        e = number.expr
        if number.enum:
            return value(const(e.lo) if isinstance(e, Const) else Code(e.lo, e.hi, e))
        return value(e)

    def _len(self, thing: Any) -> Any:
        if isinstance(thing, Select):
            lengths = [self._len(self.lift(option)) for option in thing.options]
            return lengths[0] if len(set(lengths)) == 1 else replace(thing, options=lengths)
        if not isinstance(thing, Value):
            return self.lift(len(thing.slots) if isinstance(thing, Pack) else on_data(len, thing))

        def length(one: Value) -> Value:
            return value(const(agreed(one.shapes, _width, "len()")))

        return by_shape(thing, length)

    def _extreme(self, symbol: str, things: tuple[Any, ...]) -> Any:
        """Of equals, Python takes the first."""
        items = self.items(things[0]) if len(things) == 1 else list(things)
        if not items or (is_data(items) and not all(map(self.is_number, items))):
            return self.lift(on_data(max if symbol == ">" else min, Built(items)))
        name, pick = ("largest", max) if symbol == ">" else ("smallest", min)

        def better(best: Value, other: Value) -> Value:
            a, b = (replace(x, expr=self.hold(numeric(x), name)) for x in (best, other))
            found = choose(compare(symbol, b.expr, a.expr), b, a)
            lo, hi = pick(a.expr.lo, b.expr.lo), pick(a.expr.hi, b.expr.hi)
            return replace(found, expr=within(found.expr, lo, hi))

        return reduce(better, map(self.number, items))

    def _sum(self, things: Any, start: Any = 0) -> Any:
        return reduce(lambda a, b: self.binary("+", a, b), self.items(things), self.lift(start))

    def _range(self, *ends: Any) -> Any:
        if is_data(ends):
            return on_data(range, *ends)
        start = self.constant(ends[0], "the start of a range") if len(ends) > 1 else 0
        stop = self.integer(ends[1] if len(ends) > 1 else ends[0])
        if len(ends) > 2 or is_settled(stop) or stop.hi - start > MOST_VARYING_ROUNDS:
            raise Refusal(
                f"a range whose end varies must go up by 1, for {MOST_VARYING_ROUNDS} steps at most"
            )
        return Upto(range(start, stop.hi), stop)

    def _reversed(self, things: Any) -> Any:
        if self.is_number(things):
            number = self.number(things)  # Python asks for items len - 1 down to 0
            return Once(self.items(number))
        return things[::-1] if isinstance(things, range) else Once(self.items(things)[::-1])

    def _enumerate(self, things: Any, start: Any = 0) -> Any:
        numbered = enumerate(self.items(things), self.constant(start, "the start"))
        return Once((self.lift(at), item) for at, item in numbered)

    def _vector(self, kind: type, val: Any = 0, min: Any = None, max: Any = None) -> Value:
        if isinstance(val, SignalType | Select) and not is_data(getattr(val, "options", val)):
            raise Refusal(f"{kind.__name__}() does not take a signal: pass int(...) or a slice")
        low, high = (self.constant(end, "min or max") for end in (min, max))
        if isinstance(val, str):
            made = on_data(kind, val, low, high)
            return value(const(made, 2), shape_of(made))
        bounded = shape_of(on_data(kind, low or (high or 1) - 1, low, high))

        def new_shape(old: Shape) -> Shape:  # an intbv passes on its own bounds
            return replace(old, kind=bounded.kind) if old.is_vector else bounded

        def make(number: Value) -> Value:
            shape = agreed(number.shapes, new_shape, f"{kind.__name__}()")
            keeps = all(old.is_vector for old in number.shapes)
            return value(number.expr if keeps else self.fitted(numeric(number), shape), shape)

        return by_shape(self.number(self.lift(val)), make)

    def _concat(self, *things: Any) -> Value:
        numbers = [
            value(const(on_data(int, thing, 2), 2), sized(len(thing)))
            if isinstance(thing, str)
            else self.number(thing)
            for thing in things
        ]
        for at, number in enumerate(numbers):
            if number.either and len({shape.width for shape in number.shapes}) > 1:
                before, after = numbers[:at], numbers[at + 1 :]
                test, *sides = number.either
                return choose(test, *(self._concat(*before, side, *after) for side in sides))
        base, rest = numbers[0], numbers[1:]
        widths = [agreed(n.shapes, lambda s: _width(s) or None, "concat") for n in rest]
        parts, total = [numeric(number) for number in rest], sum(widths)
        tops = {_width(shape) for shape in base.shapes}
        shapes = [sized(top + total) if top else UNSIZED for top in tops]
        if len(tops) == 1 and (top := tops.pop()):
            return value(build.join([numeric(base), *parts], [top, *widths]), *shapes)
        if base.expr.lo >= 0:
            top = max(base.expr.hi.bit_length(), 1)
            return value(build.join([numeric(base), *parts], [top, *widths]), *shapes)
        high = build.binary("<<", numeric(base), const(total))
        return value(build.binary("|", high, build.join(parts, widths)), *shapes)


def _width(shape: Shape) -> int:
    if shape.width == VARYING:
        raise Refusal("this needs a slice of a fixed width")
    return shape.width
