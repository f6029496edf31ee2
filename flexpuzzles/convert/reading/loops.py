"""Loops. One over a `range` stays a loop if its body can be read once for all rounds."""

import ast
from dataclasses import dataclass
from functools import partial
from typing import Any

from flexpuzzles.convert.logic import build
from flexpuzzles.convert.logic.expressions import LARGEST_INTEGER, Const, Counter, Expr
from flexpuzzles.convert.logic.statements import Label, Loop
from flexpuzzles.convert.model import ConversionError
from flexpuzzles.convert.reading.bindings import State
from flexpuzzles.convert.reading.expressions import name_of
from flexpuzzles.convert.reading.statements import Statements
from flexpuzzles.convert.reading.values import Built, Pack, Refusal, Slot, value

MOST_VARYING_ROUNDS = 256


@dataclass
class Upto:
    """A `range` whose end varies."""

    longest: range
    stop: Expr


class Loops(Statements):
    def run_for(self, node: ast.For) -> None:
        outer, self.looked_at = self.pinned, []
        things = self.evaluate(node.iter)
        self.pinned = outer + self.looked_at
        try:
            self._loop_over(things, node)
        finally:
            self.pinned = outer

    def _loop_over(self, things: Any, node: ast.For) -> None:
        stop = None
        if isinstance(things, Upto):
            stop = self.hold(things.stop, "stop", always=True)
            things = things.longest
        broken = Label(f"{name_of(node.target) or 'items'}_loop")
        ended = Label("rounds") if node.orelse else broken

        def one_round(item: Any) -> None:
            if stop:
                is_past = partial(build.compare, ">=", self.integer(item), stop)
                self.branch([(is_past, partial(self.leave, ended))])
            if self.state.reached:
                self.assign(node.target, item)
                self.run_round(node.body, broken)

        def all_rounds() -> None:
            if not self._rolled(node, things, one_round, ended):
                with self.until(ended):
                    self._unrolled(things, name_of(node.iter), one_round)

        if not node.orelse:
            return all_rounds()
        with self.until(broken):
            all_rounds()
            self.run(node.orelse)

    def run_round(self, body: list[ast.stmt], broken: Label | None) -> None:
        again = Label("this_round")
        self.frame.loops.append((broken, again))
        try:
            with self.until(again):
                self.run(body)
        finally:
            self.frame.loops.pop()

    def _unrolled(self, things: Any, name: str, one_round: Any) -> None:
        copies = Slot("item", self.frame.depth)
        if isinstance(things, Pack):
            slots = things.slots
        else:
            slots = self.packed(copies, Built(self.items(things, name))).slots
        for slot in slots:
            if self.state.reached:
                one_round(self.look_up(slot))
        self.state.forget([] if isinstance(things, Pack) else slots)

    def _rolled(self, node: ast.For, values: Any, one_round: Any, ended: Label) -> bool:
        if self.unroll or not isinstance(values, range) or len(values) < 2:
            return False
        if 2 * max(abs(values[0]), abs(values[-1])) > LARGEST_INTEGER:
            return False
        name = name_of(node.target).strip("_") or "i"
        if abs(values.step) == 1:
            counter = Counter(name, values)
            index = build.count(counter)
        else:
            counter = Counter(f"{name}_step", range(len(values)))
            index = build.binary("*", build.const(abs(values.step)), build.count(counter))
            if values.step > 0:
                index = build.binary("+", index, build.const(values.start))
            else:
                index = build.binary("-", build.const(values.start), index)
        entry, frame = self.state, self.frame
        pending = {label: list(states) for label, states in self.arrivals.items()}
        head: State | None = entry
        try:
            for _ in values:  # ranges that still grow after this many rounds have no more to grow
                assert head
                self.state = head.copy()
                self.arrivals = {label: [] for label in [*pending, ended]}
                with self.into([]) as body:
                    one_round(value(index))
                end = self.outlive(self.state, entry, counter)
                if not (head := self.come_round(head, end)):
                    break
        except (Refusal, ConversionError):
            self.state, self.frame, self.arrivals = entry, frame, pending
            return False
        for label, states in self.arrivals.items():
            pending.setdefault(label, []).extend(self.outlive(s, entry, counter) for s in states)
        self.arrivals = pending
        self.out.append(Loop(ended, counter, body))
        self.state = self.merged([*self.arrivals.pop(ended), end])
        return True

    def run_while(self, node: ast.While) -> None:
        """It is unrolled until the ranges of its variables show that it has ended."""
        broken, ended, varying = Label("while_loop"), Label("rounds"), 0
        with self.until(broken):
            with self.until(ended):
                for rounds in range(20 * MOST_VARYING_ROUNDS + 1):
                    if not self.state.reached:
                        break
                    over = build.negate(self.test(node.test))
                    varying += not isinstance(over, Const)
                    if varying > MOST_VARYING_ROUNDS or rounds == 20 * MOST_VARYING_ROUNDS:
                        raise Refusal(
                            "this loop has no bound that the converter can find: "
                            "write `for ... in range(...)` with a `break`"
                        )
                    self.branch([(partial(build.truth, over), partial(self.leave, ended))])
                    if self.state.reached:
                        self.run_round(node.body, broken)
            self.run(node.orelse)
