"""Makes expressions: works out each one's range, and folds what the ranges decide."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace

from flexpuzzles.convert.logic.expressions import (
    Choice,
    Compare,
    Const,
    Count,
    Counter,
    Expr,
    Field,
    Invert,
    Join,
    Logic,
    Net,
    Not,
    Op,
    Read,
    enum_of,
    is_bit,
    is_integer,
    span,
    width_of,
)
from flexpuzzles.convert.model import Where

OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "//": operator.floordiv,
    "%": operator.mod, "<<": operator.lshift, ">>": operator.rshift, "&": operator.and_,
    "|": operator.or_, "^": operator.xor, "==": operator.eq, "!=": operator.ne, "<": operator.lt,
    "<=": operator.le, ">": operator.gt, ">=": operator.ge,
}  # fmt: skip
OPPOSITE = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
MIRRORED = {"==": "==", "!=": "!=", "<": ">", ">": "<", "<=": ">=", ">=": "<="}
GATES = {"&": "and", "|": "or", "^": "xor"}


def const(value: int, base: int = 10) -> Const:
    return Const(int(value), int(value), base)


FALSE = ZERO = const(0)
TRUE = ONE = const(1)


def read(net: Net) -> Expr:
    """A signal may hold anything that its bits can, whatever bounds the source gave it."""
    return Read(*net.kind.span, net)


def first_value(net: Net) -> Const:
    """How the source wrote it is not known, so a short one is shown as bits."""
    is_short = net.kind.width <= 4 or net.initial == net.kind.span[1]
    return Const(net.initial, net.initial, 2 if is_short else 10, enum=net.kind.enum)


def count(counter: Counter) -> Expr:
    ends = counter.values[0], counter.values[-1]
    return Count(min(ends), max(ends), counter)


def is_const(e: Expr, value: int) -> bool:
    return isinstance(e, Const) and e.lo == value


def exponent(e: Expr) -> int | None:
    """n, if `e` is the constant 2 ** n."""
    is_power = isinstance(e, Const) and e.lo > 0 and e.lo & e.lo - 1 == 0
    return e.lo.bit_length() - 1 if is_power else None


def within(e: Expr, lo: int, hi: int) -> Expr:
    """`e`, for use only where a test has shown that it lies between `lo` and `hi`."""
    lo, hi = max(lo, e.lo), min(hi, e.hi)
    return replace(e, lo=lo, hi=hi) if lo <= hi else e


def _folded(e: Expr) -> Expr:
    return const(e.lo) if e.lo == e.hi else e


def _is_named(e: Expr) -> bool:
    return isinstance(e, Const) and e.enum is None and bool(e.name or e.formula)


def _range(symbol: str, a: Expr, b: Expr) -> tuple[int, int]:
    if symbol == "%":
        return 0, min(a.hi, b.hi - 1)
    if symbol not in GATES:  # the rest have their extremes at their operands' extremes
        corners = [OPERATORS[symbol](x, y) for x in (a.lo, a.hi) for y in (b.lo, b.hi)]
        return min(corners), max(corners)
    if symbol == "&" and max(a.lo, b.lo) >= 0:
        return 0, min(e.hi for e in (a, b) if e.lo >= 0)
    lo, hi = min(a.lo, b.lo), max(a.hi, b.hi)
    return span(width_of(lo, hi), lo < 0)


def binary(symbol: str, a: Expr, b: Expr, where: Where | None = None) -> Expr:
    """The caller sees to it that a shift's count is natural, and likewise for `//` and `%`."""
    if isinstance(a, Const) and isinstance(b, Const):
        value = OPERATORS[symbol](a.lo, b.lo)
        formula = Op(value, value, symbol, a, b) if _is_named(a) or _is_named(b) else None
        return Const(value, value, a.base if a.base != 10 else b.base, formula=formula)
    if simpler := _without_constant(symbol, a, b):
        return simpler
    if symbol in GATES and is_bit(a) and is_bit(b):
        return logic(GATES[symbol], [a, b])
    whole = _folded(Op(*_range(symbol, a, b), symbol, a, b, where))
    return whole if is_integer(whole) else _as_wiring(symbol, a, b) or whole


def _without_constant(symbol: str, a: Expr, b: Expr) -> Expr | None:
    neutral = {"*": 1, "//": 1, "&": -1, "%": None}.get(symbol, 0)
    if neutral is not None and is_const(b, neutral):
        return a
    if neutral is not None and is_const(a, neutral) and symbol in ("+", "*", *GATES):
        return b
    if symbol == "%" and a.hi < b.lo:
        return a
    if symbol in ("+", "-") and isinstance(b, Const) and not _is_named(b):
        step = b.lo if symbol == "+" else -b.lo
        match a:
            case Op(symbol="+" | "-", right=Const() as c) if not _is_named(c):
                return binary("+", a.left, const(step + (c.lo if a.symbol == "+" else -c.lo)))
        if b.lo < 0:
            return binary("+" if step > 0 else "-", a, const(abs(step), b.base))
    return None


def _as_wiring(symbol: str, a: Expr, b: Expr) -> Expr | None:
    if symbol in ("*", "&") and isinstance(a, Const):
        a, b = b, a
    if symbol == "&" and isinstance(b, Const) and not b.name:
        return field(a, 0, n) if (n := exponent(const(b.lo + 1))) else None
    if symbol == "*" and isinstance(b, Const) and exponent(const(-b.lo)) is not None:
        return binary("-", ZERO, binary("*", a, const(-b.lo)))
    if symbol in ("*", "//", "%") and (n := exponent(b)):
        if symbol == "%":
            return field(a, 0, n)
        return binary("<<" if symbol == "*" else ">>", a, const(n))
    if symbol == "*" and is_bit(a) != is_bit(b):
        return choice(a, b, ZERO) if is_bit(a) else choice(b, a, ZERO)
    return logic("and", [a, b]) if symbol == "*" and is_bit(a) else None


def invert(e: Expr) -> Expr:
    inverse = Invert(~e.hi, ~e.lo, e)
    if isinstance(e, Const):
        base = 2 if e.base == 10 else e.base
        return Const(~e.lo, ~e.lo, base, formula=inverse if _is_named(e) else None)
    return e.operand if isinstance(e, Invert) else inverse


def field(e: Expr, offset: Expr | int, width: int, signed: bool = False) -> Expr:
    """`width` bits of `e`, from bit `offset` up."""
    at = const(offset) if isinstance(offset, int) else offset
    lo, hi = span(width, signed)
    if not isinstance(at, Const):
        return Field(lo, hi, e, at, width, signed)
    if at.lo == 0 and lo <= e.lo and e.hi <= hi:
        return e
    match e:
        case Field(offset=Const() as below) if at.lo + width <= e.width:
            return field(e.operand, binary("+", below, at), width, signed)
        case Op(symbol=">>", right=Const() as below):
            return field(e.left, binary("+", below, at), width, signed)
    first, last = ((end >> at.lo) - lo for end in (e.lo, e.hi))
    if first >> width == last >> width:  # no wrap falls inside the range
        lo, hi = (end % (1 << width) + lo for end in (first, last))
    if lo == hi:
        return const(lo, e.base if isinstance(e, Const) else 10)
    return Field(lo, hi, e, at, width, signed)


def join(parts: Sequence[Expr], widths: Sequence[int]) -> Expr:
    cut = tuple(field(part, 0, width) for part, width in zip(parts, widths, strict=True))
    lo = hi = 0
    for part, width in zip(cut, widths, strict=True):
        lo, hi = lo << width | part.lo, hi << width | part.hi
    if lo == hi:
        return const(lo, 2)
    return cut[0] if len(cut) == 1 else Join(lo, hi, cut, tuple(widths))


def compare(symbol: str, a: Expr, b: Expr) -> Expr:
    if isinstance(a, Const) and not isinstance(b, Const):
        symbol, a, b = MIRRORED[symbol], b, a
    lo, hi = a.lo - b.hi, a.hi - b.lo
    gaps = {lo, hi, 0} if lo <= 0 <= hi else {lo, hi}
    if len(outcomes := {OPERATORS[symbol](gap, 0) for gap in gaps}) == 1:
        return const(outcomes.pop())
    if is_bit(a) and is_bit(b) and enum_of(a) is None and not is_integer(a):
        if isinstance(b, Const):
            return a if OPERATORS[symbol](1, b.lo) else negate(a)
        if symbol in ("==", "!="):
            return logic("xor", [a, b]) if symbol == "!=" else negate(logic("xor", [a, b]))
    return Compare(0, 1, symbol, a, b)


def truth(e: Expr) -> Expr:
    return compare("!=", e, ZERO)


def negate(test: Expr) -> Expr:
    if isinstance(test, Compare):
        return replace(test, symbol=OPPOSITE[test.symbol])
    if isinstance(test, Not):
        return test.operand
    return _folded(Not(1 - test.hi, 1 - test.lo, test))


def logic(symbol: str, tests: Sequence[Expr]) -> Expr:
    known = [test.lo for test in tests if test.lo == test.hi]
    if symbol != "xor" and (decisive := int(symbol == "or")) in known:
        return const(decisive)
    parts: list[Expr] = []
    for test in tests:
        if test.lo != test.hi:
            parts += test.parts if isinstance(test, Logic) and test.symbol == symbol else [test]
    if len(parts) > 1:
        rest: Expr = Logic(0, 1, symbol, tuple(parts))
    else:
        rest = parts[0] if parts else const(symbol == "and")
    return negate(rest) if symbol == "xor" and sum(known) % 2 else rest


def choice(test: Expr, yes: Expr, no: Expr) -> Expr:
    if test.lo == test.hi:
        return yes if test.lo else no
    if isinstance(yes, Const | Read) and yes == no:
        return yes
    if isinstance(yes, Const) and isinstance(no, Const):
        if is_bit(yes) and is_bit(no) and not (yes.name or no.name):
            return test if yes.lo else negate(test)
    return Choice(min(yes.lo, no.lo), max(yes.hi, no.hi), test, yes, no)


def labels_of(test: Expr) -> tuple[Expr, list[Const]] | None:
    """The subject and the constants of `subject == 1 or subject == 2 or ...`."""
    subjects, labels = [], []
    for part in test.parts if isinstance(test, Logic) and test.symbol == "or" else [test]:
        if not (isinstance(part, Compare) and part.symbol == "==" and type(part.right) is Const):
            return None
        subjects.append(part.left)
        labels.append(part.right)
    return (subjects[0], labels) if all(other == subjects[0] for other in subjects) else None


def distance(a: Expr, b: Expr) -> int | None:
    """`a - b`, if that is always the same: from `4 * i` to `4 * i + 4`, say."""
    terms: dict[Expr, int] = {}

    def gather(e: Expr, factor: int) -> None:
        match e:
            case _ if e.lo == e.hi:
                terms[ONE] = terms.get(ONE, 0) + factor * e.lo
            case Op(symbol="+" | "-"):
                gather(e.left, factor)
                gather(e.right, factor if e.symbol == "+" else -factor)
            case (
                Op(symbol="*", left=Const() as by, right=x)
                | Op(symbol="*", left=x, right=Const() as by)
            ):
                gather(x, factor * by.lo)
            case Op(symbol="<<", right=Const()):
                gather(e.left, factor << e.right.lo)
            case _:
                terms[e] = terms.get(e, 0) + factor

    gather(a, 1)
    gather(b, -1)
    gap = terms.pop(ONE, 0)
    return None if any(terms.values()) else gap
