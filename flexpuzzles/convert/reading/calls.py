"""Calls. A function of numbers alone becomes a VHDL function, and any other is written in place."""

import ast
import inspect
from dataclasses import dataclass, field, replace
from functools import partial
from types import BuiltinFunctionType, FunctionType, MethodType
from typing import Any

from myhdl import downrange

from flexpuzzles.convert.logic.expressions import Call, Const, Read, Variable, is_settled
from flexpuzzles.convert.logic.statements import (
    Function,
    Label,
    Return,
    assignments,
    every_statement,
    stores_read,
)
from flexpuzzles.convert.logic.tidy import tidy
from flexpuzzles.convert.model import ConversionError, Where
from flexpuzzles.convert.reading.bindings import State, whole_variable
from flexpuzzles.convert.reading.builtins import Builtins
from flexpuzzles.convert.reading.comparisons import on_data
from flexpuzzles.convert.reading.expressions import name_of
from flexpuzzles.convert.reading.frames import Frame
from flexpuzzles.convert.reading.nets import Nets
from flexpuzzles.convert.reading.operators import by_shape, with_sign
from flexpuzzles.convert.reading.values import BORROWED, Built, Refusal, Slot, Value, is_data

DEEPEST_CALL = 64
_HARMLESS = ("bin", "chr", "float", "hex", "ord", "pow", "round", "sorted", "str")
_READS_ONLY = ("count", "get", "index")
_TEST_BENCH = ("print", "delay", "now")


@dataclass
class _Exit:
    """Where a `return` goes: to a label, with its results in slots, or out of a VHDL function."""

    name: str
    label: Label | None
    slots: dict[int | None, Slot] = field(default_factory=dict)  # by place in a returned tuple
    numbers: list[Value] = field(default_factory=list)


class Calls(Builtins):
    def __init__(self, nets: Nets, where: Where) -> None:
        super().__init__(nets, where)
        self.exits: list[_Exit] = []

    def call_node(self, node: ast.Call) -> Any:
        is_whole, before = node is self.whole_call, len(self.changed)
        if isinstance(node.func, ast.Attribute) and node.func.attr in ("signed", "unsigned"):
            if self.is_number(whole := self.evaluate(node.func.value)):
                signed = node.func.attr == "signed"
                return by_shape(self.number(whole), partial(with_sign, signed=signed))
        callee, arguments = self.evaluate(node.func), list(self.spread(node.args))
        if not all(keyword.arg for keyword in node.keywords):
            raise Refusal("** in a call cannot be converted")
        keywords = {str(keyword.arg): self.evaluate(keyword.value) for keyword in node.keywords}
        result = self.call(callee, arguments, keywords)
        if not is_whole and any(depth <= self.frame.depth for depth in self.changed[before:]):
            raise Refusal(
                f"'{name_of(node.func)}' changes a signal or a variable: "
                "call it in a statement of its own"
            )
        return result

    def call(self, callee: Any, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        name, module = getattr(callee, "__name__", "this"), getattr(callee, "__module__", "") or ""
        if method := self.known_function(callee):
            try:
                return method(*arguments, **keywords)
            except (TypeError, IndexError):
                raise Refusal(f"{name}() cannot be converted with these arguments") from None
        if isinstance(callee, MethodType):
            return self.call(callee.__func__, [self.lift(callee.__self__), *arguments], keywords)
        if isinstance(callee, partial):
            given = {key: self.lift(thing) for key, thing in callee.keywords.items()}
            return self.call(callee.func, [*self.items(callee.args), *arguments], given | keywords)
        if hasattr(callee, "cache_info"):
            return self.call(callee.__wrapped__, arguments, keywords)
        if name in _TEST_BENCH and module.startswith(("builtins", "myhdl")):
            raise Refusal(f"{name}() is for test benches, and cannot be converted")
        if isinstance(callee, FunctionType) and (callee is downrange or module[:6] != "myhdl."):
            return self._call_function(callee, arguments, keywords)
        if _is_harmless(callee) and is_data((*arguments, *keywords.values())):
            found = on_data(callee, *arguments, **keywords)
            return Built(self.items(found)) if name == "sorted" else self.lift(found)
        raise Refusal(f"a call of '{name}' cannot be converted")

    def _call_function(self, function: Any, arguments: list[Any], keywords: dict[str, Any]) -> Any:
        if inspect.isgeneratorfunction(function):
            raise Refusal(f"'{function.__name__}' is a generator, which cannot be converted")
        if self.frame.depth >= DEEPEST_CALL:
            raise Refusal(f"'{function.__name__}' recurses to a depth that is not a constant")
        try:
            bound = inspect.signature(function, follow_wrapped=False).bind(*arguments, **keywords)
        except TypeError as error:
            raise Refusal(f"{function.__name__}(): {error}") from None
        bound.apply_defaults()
        given = {name: self.lift(thing, name) for name, thing in bound.arguments.items()}
        saved = self.state.copy(), self.frame, self.arrivals, len(self.changed)
        if all(frame.name != function.__name__ for frame in self.exits):
            try:
                self.arrivals = {}
                if found := self._as_function(function, given):
                    return found
            except (Refusal, ConversionError):
                pass
            finally:
                self.state, self.frame, self.arrivals = saved[:3]
                del self.changed[saved[3] :]
        return self._in_place(function, given)

    def _as_function(self, function: Any, given: dict[str, Any]) -> Value | None:
        frame = Frame.of(function, self.frame.depth + 1)
        parameters, actuals, owners = [], [], set[Slot]()
        with self.into([]) as before:
            numbers = {k: self.number(v) for k, v in given.items() if self.is_number(v)}
        with self.into([]) as body:
            for name, thing in (given | numbers).items():
                if name in numbers:
                    owners |= thing.owners
                    e, borrowed = thing.expr, frozenset([BORROWED] if thing.owners else [])
                    if not isinstance(e, Const):
                        if is_settled(e):
                            return None
                        variable = Variable(name, thing.enum, is_parameter=True)
                        parameters.append(
                            replace(whole_variable(Slot(name, 0), thing), store=variable)
                        )
                        actuals.append(e)
                        e = Read(e.lo, e.hi, variable)
                    thing = Value(e, thing.shapes, borrowed)
                self.keep(frame.slots[name], thing)
            if not parameters:
                return None
            changes, end = len(self.changed), self._enter(frame, _Exit(function.__name__, None))
        results = end.numbers
        if self.state.reached or not results or len({number.enum for number in results}) > 1:
            return None
        if any(depth < frame.depth for depth in self.changed[changes:]):
            return None
        (body,), _ = tidy([body])
        own = {p.store for p in parameters} | {s for a in assignments(body) for s in a.stores}
        if not set(stores_read(body)) <= own or not any(every_statement(body)):
            return None
        lo, hi = min(n.expr.lo for n in results), max(n.expr.hi for n in results)
        if lo == hi:
            return None
        shared = {o for n in results for o in n.owners if o.depth < frame.depth}
        doc, enum = ast.get_docstring(frame.tree) or "", results[0].enum
        self.out += before
        call = Call(lo, hi, Function(function.__name__, doc, parameters, body, enum), (*actuals,))
        shapes = frozenset().union(*(number.shapes for number in results))
        return Value(call, shapes, frozenset(owners | (shared - {BORROWED}) if shared else ()))

    def _in_place(self, function: Any, given: dict[str, Any]) -> Any:
        frame = Frame.of(function, self.frame.depth + 1)
        own = list(frame.slots.values())
        for name, thing in given.items():
            slot = thing.slot if isinstance(thing, Value) else None
            if slot and all(shape.is_vector for shape in thing.shapes) and not frame.rebinds(name):
                frame.slots[name] = slot
            else:
                self.keep(frame.slots[name], thing, by_name=False)
        *body, last = frame.tree.body
        returns = [node for node in ast.walk(frame.tree) if isinstance(node, ast.Return)]
        if returns == [last]:  # its result needs no variable
            self._enter(frame, _Exit(function.__name__, None), body)
            outer, self.frame = self.frame, frame
            try:
                self.whole_call = node = returns[0].value
                result = node and self.evaluate(node)
            finally:
                self.frame = outer
        else:
            with self.until(label := Label(function.__name__)):
                end = self._enter(frame, _Exit(function.__name__, label))
            results = [self.look_up(slot) for slot in end.slots.values() if self.state.reached]
            result = results[0] if results and None in end.slots else tuple(results)
            own += end.slots.values()
        self.state.forget(own)
        if isinstance(result, Value):
            return replace(result, slot=None, owners=result.owners - set(own))
        return result

    def _enter(self, frame: Frame, end: _Exit, body: list[ast.stmt] | None = None) -> _Exit:
        outer, self.frame = self.frame, frame
        self.exits.append(end)
        try:
            self.run(frame.tree.body if body is None else body)
            if end.label and self.state.reached:
                self.give_back(None)
        finally:
            self.frame = outer
            self.exits.pop()
        return end

    def run_to_end(self, body: list[ast.stmt]) -> None:
        """Run a process's own statements, which a `return` may cut short."""
        with self.until(label := Label("this_run")):
            end = self._enter(self.frame, _Exit("", label), body)
        self.state.forget(end.slots.values())

    def give_back(self, thing: Any) -> None:
        if not self.exits:
            raise Refusal("a process cannot leave its `while True:`")
        end = self.exits[-1]
        if end.label is None:
            end.numbers.append(self.number(thing))
            self.out.append(Return(end.numbers[-1].expr))
            self.state = State(reached=False)
            return
        is_tuple = type(thing) is tuple and len(thing) > 0
        parts: dict[int | None, Any] = dict(enumerate(thing)) if is_tuple else {None: thing}
        if end.slots and end.slots.keys() != parts.keys():
            raise Refusal(f"'{end.name}' does not return the same kind of thing on every path")
        for at, part in parts.items():
            name = f"{end.name}_{'result' if at is None else at}"
            self.keep(end.slots.setdefault(at, Slot(name, self.frame.depth)), self.lift(part))
        self.leave(end.label)


def _is_harmless(callee: Any) -> bool:
    """Whether it is a function of its arguments alone, which can be called now."""
    name, owner = getattr(callee, "__name__", ""), getattr(callee, "__self__", None)
    if getattr(callee, "__module__", None) == "builtins":
        return name in _HARMLESS
    if not isinstance(callee, BuiltinFunctionType):
        return False
    if getattr(owner, "__name__", "") == "math" or isinstance(owner, int | str | bytes | float):
        return True
    return name in _READS_ONLY and is_data(owner)
