"""Python's expressions."""

import ast
import enum
import inspect
from collections.abc import Iterator
from dataclasses import replace
from types import FunctionType, ModuleType
from typing import Any

from myhdl import SignalType

from flexpuzzles.convert.logic import build
from flexpuzzles.convert.logic.build import ZERO, const, logic, negate
from flexpuzzles.convert.logic.expressions import Const, Expr, is_bit
from flexpuzzles.convert.reading.comparisons import ON_DATA, SYMBOLS, Comparisons, on_data
from flexpuzzles.convert.reading.frames import Frame
from flexpuzzles.convert.reading.operators import by_shape, choose, inverted, numeric
from flexpuzzles.convert.reading.values import (
    BOOL,
    Built,
    Once,
    Pack,
    Refusal,
    Select,
    Value,
    agreed,
    is_data,
    plain,
    shape_of,
    value,
)
from flexpuzzles.convert.source import constant_style


def name_of(node: ast.expr) -> str:
    """A name for what `node` refers to."""
    if isinstance(node, ast.Attribute):
        whole = name_of(node.value)
        return node.attr if whole in ("self", "") or node.attr.isupper() else f"{whole}_{node.attr}"
    if isinstance(node, ast.Subscript):
        return name_of(node.value)
    return node.id if isinstance(node, ast.Name) else ""


class Expressions(Comparisons):
    frame: Frame

    def call(self, callee: Any, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        raise NotImplementedError

    def call_node(self, node: ast.Call) -> Any:
        raise NotImplementedError

    def assign(self, target: ast.expr, thing: Any) -> None:
        raise NotImplementedError

    def evaluate(self, node: ast.expr) -> Any:
        outer, self.where = self.where, self.frame.source.at(node.lineno)
        try:
            return self._evaluate(node)
        except Refusal as refusal:
            raise self.where.error(str(refusal)) from None
        finally:
            self.where = outer

    def _evaluate(self, node: ast.expr) -> Any:
        match node:
            case ast.Constant(value=int() as number):
                return value(const(number, self.frame.source.base(node)), shape_of(number))
            case ast.Constant():
                return node.value
            case ast.Name(id=name) if name in self.frame.slots:
                return self.look_up(self.frame.slots[name])
            case ast.Name(id=name):
                if name not in self.frame.outside:
                    raise Refusal(f"the name '{name}' is not defined")
                return self._named(self.frame.outside[name], name, self.frame.source.path)
            case ast.Attribute():
                return self.attribute(self.evaluate(node.value), node.attr, name_of(node))
            case ast.Subscript():
                name = name_of(node) or "table"
                found = self.item(self.evaluate(node.value), self.evaluate(node.slice), name)
                if isinstance(found, Select):
                    found.base = constant_style(self.where.file, name, node.lineno).base
                return found
            case ast.Slice(ast.BinOp(a, ast.Add(), b), ast.expr() as lowest, None) if ast.dump(
                lowest
            ) in map(ast.dump, (a, b)):  # `[at + 4 : at]` has a fixed width, whatever `at` is
                at = self.evaluate(lowest)
                at = self.number(at) if isinstance(at, Select) else at
                width = self.evaluate(b if ast.dump(a) == ast.dump(lowest) else a)
                return slice(self.binary("+", at, width), at)
            case ast.Slice(lower, upper, step):
                return slice(*(end and self.evaluate(end) for end in (lower, upper, step)))
            case ast.Tuple(elts):
                return tuple(self.spread(elts))
            case ast.List(elts):
                return Built(self.spread(elts))
            case ast.ListComp() | ast.GeneratorExp():
                kind = Built if isinstance(node, ast.ListComp) else Once
                return kind(self._comprehension(node.elt, node.generators))
            case ast.BinOp(left, op, right):
                return self.binary(SYMBOLS[type(op)], self.evaluate(left), self.evaluate(right))
            case ast.UnaryOp(ast.Not()) | ast.Compare():
                return value(self.test(node), BOOL)
            case ast.UnaryOp(op, operand):
                return self._unary(op, self.evaluate(operand))
            case ast.BoolOp(op, values):
                return self._either(isinstance(op, ast.And), values)
            case ast.IfExp():
                return self._ternary(node)
            case ast.Call():
                return self.call_node(node)
            case ast.Yield() | ast.YieldFrom():
                raise Refusal("only one `yield` converts: the first statement in `while True:`")
        raise Refusal(f"`{ast.unparse(node)}` is a kind of expression that cannot be converted")

    def _named(self, thing: Any, name: str, file: str | None) -> Any:
        """Integers keep a CAPITAL name, and the base in which they were written."""
        found = self.lift(thing, name)
        if isinstance(thing, enum.IntEnum | enum.IntFlag) and str(thing.name).isidentifier():
            name, file = str(thing.name).upper(), _file_of(type(thing))
        if not (isinstance(found, Value) and isinstance(found.expr, Const) and name.isupper()):
            return found
        if found.enum or found.shapes == {BOOL}:
            return found
        base, remark = constant_style(file, name, self.where.line)
        return replace(found, expr=replace(found.expr, name=name, base=base, remark=remark))

    def attribute(self, whole: Any, attribute: str, name: str) -> Any:
        if isinstance(whole, Select) and not self.is_number(whole):
            options = [self.attribute(option, attribute, name) for option in whole.options]
            return replace(whole, options=options, name=name)
        if attribute == "next" and self.is_number(whole):
            raise Refusal("`.next` can only be assigned: to read back a value, use a variable")
        if isinstance(whole, SignalType) and attribute in _OF_SIGNALS and hasattr(whole, attribute):
            return self.lift(getattr(whole, attribute))
        if self.is_number(whole):
            return self._attribute_of_number(whole, attribute)
        found = inspect.getattr_static(type(whole), attribute, None)
        if isinstance(found, property):
            return self.call(found.fget, [whole], {})
        if isinstance(whole, Pack | Built) or not hasattr(whole, attribute):
            raise Refusal(f"there is no attribute '{attribute}' that can be converted")
        return self._named(getattr(whole, attribute), name, _file_of(whole))

    def _attribute_of_number(self, whole: Any, attribute: str) -> Any:
        number = self.number(whole)
        if attribute == "val" and not isinstance(whole, Value):
            return number if number.is_mutable else Value(number.expr, number.shapes)
        if attribute in ("min", "max"):
            end = "low" if attribute == "min" else "high"
            return self.lift(agreed(number.shapes, lambda s: getattr(s, end), f".{attribute}"))
        if is_data(number) and hasattr(int, attribute):
            return self.lift(getattr(plain(number), attribute))
        if attribute == "value" and is_data(number) and not number.enum:  # of an IntEnum
            return number
        raise Refusal(f"a number has no attribute '{attribute}' that can be converted")

    def spread(self, nodes: list[ast.expr]) -> Iterator[Any]:
        for node in nodes:
            if isinstance(node, ast.Starred):
                yield from self.items(self.evaluate(node.value), name_of(node.value))
            else:
                yield self.evaluate(node)

    def _comprehension(self, element: ast.expr, loops: list[ast.comprehension]) -> list[Any]:
        if not loops:
            return [self.evaluate(element)]
        loop, outer, found = loops[0], self.frame, []
        for item in self.items(self.evaluate(loop.iter), name_of(loop.iter)):
            self.frame = inner = outer.inner(loop.target)
            try:
                self.assign(loop.target, item)
                wanted = self.test(ast.BoolOp(ast.And(), loop.ifs, lineno=element.lineno))
                if not isinstance(wanted, Const):
                    raise Refusal("a comprehension's `if` must be a constant: use a `for` loop")
                found += self._comprehension(element, loops[1:]) if wanted.lo else []
            finally:
                self.frame = outer
            self.state.forget(set(inner.slots.values()) - set(outer.slots.values()))
        return found

    def binary(self, symbol: str, a: Any, b: Any) -> Any:
        if self.is_number(a) and self.is_number(b) and symbol not in ("/", "@"):
            return self.operate(symbol, self.number(a), self.number(b))
        if isinstance(a, Built | list | tuple | Pack) and symbol in ("+", "*"):
            more = self.items(b) if symbol == "+" else self.constant(b, "a list's length")
            changeable = (
                isinstance(x, Built | Pack) or (isinstance(x, Value) and x.is_mutable)
                for x in self.items(a)
            )
            if symbol == "*" and any(changeable):
                raise Refusal("this repeats one and the same intbv or list: use a comprehension")
            return Built(ON_DATA[symbol](self.items(a), more))
        if is_data(a) and is_data(b):
            return self.lift(on_data(ON_DATA[symbol], a, b))
        if symbol == "/":
            raise Refusal("'/' gives a float, which hardware cannot hold: use //")
        return self.operate(symbol, self.number(a), self.number(b))

    def _unary(self, op: ast.unaryop, thing: Any) -> Any:
        if isinstance(thing, float):
            return -thing if isinstance(op, ast.USub) else thing
        if isinstance(op, ast.Invert):
            return by_shape(self.number(thing), inverted)
        e = self.integer(thing)
        return value(self.arithmetic("-", ZERO, e) if isinstance(op, ast.USub) else e)

    def _either(self, is_and: bool, nodes: list[ast.expr]) -> Any:
        """`and` and `or` give one of their operands, and not a bool."""
        first = self.evaluate(nodes[0])
        if len(nodes) == 1:
            return first
        if isinstance(first, Select):
            first = self.number(first)
        if isinstance(test := self.truth(first), Const):
            return self._either(is_and, nodes[1:]) if bool(test.lo) == is_and else first
        a, b = self.number(first), self.number(self._either(is_and, nodes[1:]))
        if is_bit(b.expr) and (is_and or is_bit(a.expr)):
            gate = logic("and" if is_and else "or", [test, numeric(b)])
            return replace(choose(test, b, a) if is_and else choose(test, a, b), expr=gate)
        if is_and:
            return choose(test, b, replace(a, expr=ZERO))
        held = self.hold(a.expr, "first")
        return choose(build.truth(held), replace(a, expr=held), b)

    def _ternary(self, node: ast.IfExp) -> Any:
        if isinstance(test := self.test(node.test), Const):
            return self.evaluate(node.body if test.lo else node.orelse)
        yes, no = self.evaluate(node.body), self.evaluate(node.orelse)
        if self.is_number(yes) and self.is_number(no):
            return choose(test, self.number(yes), self.number(no))
        return Select(test, [no, yes], "choice")

    def test(self, node: ast.expr) -> Expr:
        """Whether `node` is true, as 1 or 0."""
        match node:
            case ast.UnaryOp(ast.Not(), operand):
                return negate(self.test(operand))
            case ast.BoolOp(op, values):
                symbol, tests = "and" if isinstance(op, ast.And) else "or", []
                for part in values:
                    tests.append(self.test(part))
                    if build.is_const(tests[-1], symbol == "or"):
                        break
                return logic(symbol, tests)
            case ast.Compare(left, ops, comparators):
                things, tests = [self.evaluate(left)], []
                for relation, other in zip(ops, comparators, strict=True):
                    is_set = isinstance(relation, ast.In | ast.NotIn) and isinstance(other, ast.Set)
                    members = other.elts if isinstance(other, ast.Set) else []
                    things.append(tuple(self.spread(members)) if is_set else self.evaluate(other))
                    tests.append(self.compared(relation, *things[-2:]))
                    if build.is_const(tests[-1], 0):
                        break
                return logic("and", tests)
        return self.truth(self.evaluate(node))

    def truth(self, thing: Any) -> Expr:
        if isinstance(thing, Value | SignalType | Select):
            return build.truth(self.integer(thing))
        if isinstance(getattr(type(thing), "__bool__", None), FunctionType) and not is_data(thing):
            return self.truth(self.call(type(thing).__bool__, [thing], {}))
        return const(bool(thing.slots if isinstance(thing, Pack) else thing))


_OF_SIGNALS = ("posedge", "negedge", "active", "isasync", "nbits")


def _file_of(thing: Any) -> str | None:
    module = inspect.getmodule(thing if isinstance(thing, ModuleType | type) else type(thing))
    return getattr(module, "__file__", None)
