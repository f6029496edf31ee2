"""Python's comparisons, of numbers, constants and collections."""

import ast
import math
import operator
from dataclasses import replace
from typing import Any

from myhdl import SignalType

from flexpuzzles.convert.logic import build
from flexpuzzles.convert.logic.build import FALSE, compare, const, logic, negate
from flexpuzzles.convert.logic.expressions import Expr
from flexpuzzles.convert.reading.collections import Collections
from flexpuzzles.convert.reading.operators import numeric
from flexpuzzles.convert.reading.values import Refusal, Select, is_data, plain

SYMBOLS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**",
    ast.LShift: "<<", ast.RShift: ">>", ast.BitAnd: "&", ast.BitOr: "|", ast.BitXor: "^",
    ast.Div: "/", ast.MatMult: "@", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=",
    ast.Gt: ">", ast.GtE: ">=",
}  # fmt: skip
ON_DATA: dict[str, Any] = build.OPERATORS | {
    "/": operator.truediv, "**": operator.pow, "@": operator.matmul,
}  # fmt: skip


def on_data(function: Any, *arguments: Any, **keywords: Any) -> Any:
    """Really call `function`, on constants."""
    try:
        return function(*map(plain, arguments), **{k: plain(v) for k, v in keywords.items()})
    except Exception as error:
        raise Refusal(f"{type(error).__name__}: {error}") from None


class Comparisons(Collections):
    def compared(self, op: ast.cmpop, a: Any, b: Any) -> Expr:
        if isinstance(op, ast.IsNot | ast.NotIn):
            return negate(self.compared(ast.Is() if isinstance(op, ast.IsNot) else ast.In(), a, b))
        if isinstance(op, ast.In):
            return self._contains(b, a)
        if isinstance(op, ast.Is):
            both_signals = isinstance(a, SignalType) and isinstance(b, SignalType)
            varies = any(self.is_number(x) and not is_data(x) for x in (a, b)) and not both_signals
            if (
                isinstance(a, Select)
                or isinstance(b, Select)
                or (varies and not (a is None or b is None))
            ):
                raise Refusal("`is` compares objects and not values: use ==")
            return FALSE if varies else const(plain(a) is plain(b))
        symbol = SYMBOLS[type(op)]
        if not (self.is_number(a) and self.is_number(b)) and is_data(a) and is_data(b):
            return const(on_data(ON_DATA[symbol], a, b))
        if isinstance(a, float):
            symbol, a, b = build.MIRRORED[symbol], b, a
        if isinstance(b, float):
            if symbol in ("==", "!=") and not b.is_integer():
                return const(symbol == "!=")
            b = self.lift(on_data(math.ceil if symbol in ("<", ">=") else math.floor, b))
        if symbol not in ("==", "!="):
            return compare(symbol, self.integer(a), self.integer(b))
        if isinstance(a, tuple) and isinstance(b, tuple) and len(a) == len(b):
            pairs = zip(self.items(a), self.items(b), strict=True)
            equal = logic("and", [self.compared(ast.Eq(), x, y) for x, y in pairs])
        else:
            equal = self.equal(self.number(a), self.number(b))
        return equal if symbol == "==" else negate(equal)

    def _contains(self, whole: Any, thing: Any) -> Expr:
        if is_data(whole) and is_data(thing):
            return const(on_data(operator.contains, whole, thing))
        if self.is_number(thing):
            number = self.number(thing)
            thing = replace(number, expr=self.hold(number.expr, "sought"))
            if isinstance(whole, range) and whole.step == 1:
                ends = (">=", whole.start), ("<", whole.stop)
                return logic("and", [compare(s, numeric(thing), const(end)) for s, end in ends])
        return logic("or", [self.compared(ast.Eq(), thing, item) for item in self.items(whole)])
