"""What each name holds at a point in a process, and what it holds where paths meet.

Each assignment to a name is also an assignment to a VHDL variable, so a value can always be found
there. Those that are never read are tidied away.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from myhdl import Constant, EnumItemType, SignalType, intbv

from flexpuzzles.convert.logic import build
from flexpuzzles.convert.logic.expressions import (
    Const,
    Count,
    Counter,
    Expr,
    Field,
    Net,
    Read,
    Variable,
    enum_of,
    is_integer,
    stores_in,
    walk,
)
from flexpuzzles.convert.logic.statements import Assign, Block
from flexpuzzles.convert.model import Where
from flexpuzzles.convert.reading.nets import Nets
from flexpuzzles.convert.reading.values import (
    BORROWED,
    Conflict,
    Pack,
    Refusal,
    Select,
    Slot,
    Value,
    is_data,
    plain,
    shape_of,
    value,
)


@dataclass
class State:
    held: dict[Slot, Any] = field(default_factory=dict)
    shared: frozenset[tuple[Slot, Slot]] = frozenset()  # pairs that may refer to one object
    reached: bool = True

    def copy(self) -> "State":
        return replace(self, held=dict(self.held))

    def get(self, slot: Slot) -> Any:
        return self.held.get(slot, slot.first or _UNBOUND)

    def forget(self, slots: Iterable[Slot]) -> None:
        gone = set(slots)
        self.held = {slot: v for slot, v in self.held.items() if slot not in gone}
        self.shared = frozenset(pair for pair in self.shared if gone.isdisjoint(pair))


_UNBOUND = Conflict("is read before it has a value")
_SIGNAL_KEPT = Conflict("is a signal itself, and not its value, across a clock edge: use int(...)")


class Bindings:
    def __init__(self, nets: Nets, where: Where) -> None:
        self.nets = nets
        self.where = where
        self.state = State()
        self.out: Block = []
        self.changed: list[int] = []  # the depth of each slot or signal (-1) changed in place
        self.outer: dict[int, tuple[Any, Slot]] = {}  # intbv objects from outside, by id
        self.looked_at: list[Slot] = []  # items of local lists, whenever a whole list is read
        self.pinned: list[Slot] = []  # those that the running loops have read in advance
        self.assumed: dict[Net, int] = {}
        self.first_seen: dict[Net, tuple[str, Where]] = {}

    def lift(self, thing: Any, name: str = "") -> Any:
        """A number from outside the process, as a Value. Anything else stays as it is."""
        if isinstance(thing, SignalType):
            self.first_seen.setdefault(self.nets.net(thing), (name, self.where))
        if isinstance(thing, EnumItemType):
            shape = shape_of(thing)
            return value(Const(int(thing), int(thing), name=str(thing), enum=shape.enum), shape)
        if isinstance(thing, intbv):
            slot = Slot(name, -1, value(build.const(int(thing)), shape_of(thing)))
            return self.look_up(self.outer.setdefault(id(thing), (thing, slot))[1])
        return value(build.const(thing), shape_of(thing)) if isinstance(thing, int) else thing

    def signal_value(self, signal: Any) -> Value:
        if isinstance(signal, Constant):
            found = self.lift(signal.val)
            return Value(found.expr, found.shapes, frozenset([BORROWED]))
        net = self.nets.net(signal)
        expr = build.const(self.assumed[net]) if net in self.assumed else build.read(net)
        return Value(expr, frozenset([self.nets.shape(signal)]), frozenset([BORROWED]))

    def look_up(self, slot: Slot) -> Any:
        found = self.state.get(slot)
        if isinstance(found, Conflict):
            raise Refusal(f"'{slot.name}' {found.cause}")
        if not isinstance(found, Value):
            return found
        owners = {other for one, other in self.state.shared if one is slot}
        return replace(
            found, slot=slot, owners=frozenset(owners | ({slot} if found.is_mutable else set()))
        )

    def bind(self, slot: Slot, thing: Any, *, by_name: bool = True) -> None:
        """Make `slot` refer to `thing`. With `by_name`, later uses show the slot's name."""
        if slot in self.pinned:
            raise Refusal("a loop cannot change the list that it runs over: use range(len(...))")
        number = self.signal_value(thing) if isinstance(thing, SignalType) else thing
        owners = number.owners - {slot} if isinstance(number, Value) else frozenset()
        others = (other for one, other in self.state.shared if one in owners - {BORROWED})
        owners = owners.union(others) - {slot}
        self.state.shared = frozenset(
            [pair for pair in self.state.shared if slot not in pair]
            + [pair for owner in owners for pair in ((slot, owner), (owner, slot))]
        )
        if isinstance(number, Value):
            self._assign(slot, number, by_name)
        if not isinstance(thing, Value):
            self.state.held[slot] = thing

    def change(self, slot: Slot, number: Value | None) -> None:
        """Change in place the object that `slot` refers to. With None, the caller assigns."""
        others = [other for one, other in self.state.shared if one is slot]
        if BORROWED in others:
            raise Refusal(f"'{slot.name}' is a signal, which only `.next = ` can change")
        for other in others:
            self.state.held[other] = Conflict(
                f"is the same intbv as '{slot.name}', which is changed in place on line "
                f"{self.where.line}: copy it with [:] or int(...)"
            )
        self.changed += [each.depth for each in (slot, *others)]
        if number:
            self._assign(slot, number, True)

    def _assign(self, slot: Slot, number: Value, by_name: bool) -> None:
        e = number.expr
        self.out.append(Assign(whole_variable(slot, number), e, self.where))
        if not (_is_steady(e) or (not by_name and _is_wiring(e))):
            e = Read(e.lo, e.hi, slot.variable(number.enum))
        self.state.held[slot] = Value(e, number.shapes)

    def hold(self, e: Expr, name: str, *, always: bool = False) -> Expr:
        """`e` in a form that is cheap to repeat. With `always`, no later statement changes it."""
        if _is_steady(e) or _is_wiring(e) or (isinstance(e, Read) and not always):
            return e
        held = Read(e.lo, e.hi, Variable(name, enum_of(e)))
        self.out.append(Assign(held, e, self.where))
        return held

    def is_unchanging(self, e: Expr) -> bool:
        """Whether `e` reads no variable, and so stays the same until the process waits."""
        return all(isinstance(store, Net) for store in stores_in(e))

    def merged(self, states: Sequence[State]) -> State:
        """The state where the paths that end in `states` meet."""
        states = [state for state in states if state.reached]
        if len(states) < 2:
            return states[0].copy() if states else State(reached=False)
        result = State(shared=frozenset().union(*(state.shared for state in states)))
        for slot in {slot: None for state in states for slot in state.held}:
            things = [thing for state in states if (thing := state.get(slot)) is not _UNBOUND]
            result.held[slot] = self._met(slot, things)
        return result

    def _met(self, slot: Slot, things: list[Any]) -> Any:
        if conflicts := [thing for thing in things if isinstance(thing, Conflict)]:
            return conflicts[0]
        if all(same(things[0], other) for other in things[1:]):
            return things[0]
        numbers = [self.signal_value(t) if isinstance(t, SignalType) else t for t in things]
        if not all(isinstance(n, Value) and n.enum is numbers[0].enum for n in numbers):
            return Conflict("is not the same kind of thing on every path")
        lo, hi = min(n.expr.lo for n in numbers), max(n.expr.hi for n in numbers)
        exprs = {replace(n.expr, lo=lo, hi=hi) for n in numbers}
        if len(exprs) > 1 or (lo != hi and any(isinstance(e, Const) for e in exprs)):
            exprs = {Read(lo, hi, slot.variable(numbers[0].enum))}
        return Value(exprs.pop(), frozenset().union(*(n.shapes for n in numbers)))

    def outlive(self, state: State, before: State, counter: Counter | None) -> State:
        """What is left of `state` after a round of a loop or, with no `counter`, of the process."""
        state = state.copy()
        for slot, thing in state.held.items():
            if isinstance(thing, Pack | Select) and thing is not before.get(slot):
                state.held[slot] = Conflict("is a list from an earlier round of a loop")
            elif isinstance(thing, SignalType) and not counter and thing is not before.get(slot):
                state.held[slot] = _SIGNAL_KEPT
            elif not isinstance(thing, Value):
                continue
            elif counter is None and (slot, BORROWED) in state.shared:
                state.held[slot] = _SIGNAL_KEPT
            elif any(isinstance(e, Count) and e.counter is counter for e in walk(thing.expr)):
                stored = Read(thing.expr.lo, thing.expr.hi, slot.variable(thing.enum))
                state.held[slot] = replace(thing, expr=stored)
        return state

    def come_round(self, head: State, end: State) -> State | None:
        """The state at the top of a loop that also comes round from `end`, unless it is `head`."""
        wider = self.merged([head, end])
        wider.forget(slot for slot in wider.held if slot.is_item and slot not in head.held)
        grown = [slot for slot, thing in wider.held.items() if not same(thing, head.get(slot))]
        for slot in grown:
            thing = wider.held[slot]
            if isinstance(thing, Value) and isinstance(thing.expr, Read):
                whole = whole_variable(slot, thing)  # a sized variable need not grow bit by bit
                wider.held[slot] = replace(thing, expr=whole)
        return wider if grown or wider.shared != head.shared else None


def whole_variable(slot: Slot, number: Value) -> Read:
    """The slot's variable, with room for `number` and for all that its types declare."""
    ends = [end for shape in number.shapes for end in shape.storage or ()]
    ends += number.expr.lo, number.expr.hi
    return Read(min(ends), max(ends), slot.variable(number.enum))


def same(a: Any, b: Any) -> bool:
    if a is b or type(a) is not type(b):
        return a is b
    if isinstance(a, Value | Conflict):
        return bool(a == b)
    if isinstance(a, tuple):
        return len(a) == len(b) and all(map(same, a, b))
    return isinstance(a, str | float | range | slice) and is_data((a, b)) and plain(a) == plain(b)


def _is_steady(e: Expr) -> bool:
    is_parameter = isinstance(e, Read) and isinstance(e.store, Variable) and e.store.is_parameter
    return isinstance(e, Const) or is_integer(e) or is_parameter


def _is_wiring(e: Expr) -> bool:
    if isinstance(e, Field):
        return is_integer(e.offset) and _is_wiring(e.operand)
    return isinstance(e, Read) and isinstance(e.store, Net)
