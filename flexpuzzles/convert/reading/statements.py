"""Python's statements."""

import ast
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from flexpuzzles.convert.logic import build
from flexpuzzles.convert.logic.expressions import Expr
from flexpuzzles.convert.logic.statements import Comment, Raise
from flexpuzzles.convert.reading.bindings import State
from flexpuzzles.convert.reading.branches import Arm
from flexpuzzles.convert.reading.comparisons import SYMBOLS
from flexpuzzles.convert.reading.stores import Stores
from flexpuzzles.convert.reading.values import Built, Refusal, Value, is_data


class Statements(Stores):
    whole_call: ast.expr | None = None
    """The one call that may change things: nothing else in its statement is half worked out."""

    def run_for(self, node: ast.For) -> None:
        raise NotImplementedError

    def run_while(self, node: ast.While) -> None:
        raise NotImplementedError

    def give_back(self, thing: Any) -> None:
        raise NotImplementedError

    def run(self, nodes: list[ast.stmt]) -> None:
        for node in nodes:
            if not self.state.reached:
                return
            outer, self.where = self.where, self.frame.source.at(node.lineno)
            remarks = list(map(Comment, self.frame.source.comments_for(node)))
            self.out += remarks
            before = len(self.out)
            try:
                self._run(node)
            except Refusal as refusal:
                raise self.where.error(str(refusal)) from None
            finally:
                self.where = outer
            if len(self.out) == before:  # an option has ruled out what they are about
                del self.out[before - len(remarks) :]

    def _whole(self, node: ast.expr) -> Any:
        self.whole_call = node
        return self.evaluate(node)

    def _run(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target) if node.value:
                self.assign(target, self._whole(node.value))
            case ast.Assign(targets):
                thing = self._whole(node.value)
                if isinstance(thing, Built) or (isinstance(thing, Value) and thing.is_mutable):
                    if sum(isinstance(target, ast.Name) for target in targets) > 1:
                        raise Refusal("this gives one intbv or list two names: make one for each")
                self.assign_all(targets, [thing] * len(targets))
            case ast.AugAssign(target, op):
                self.assign_in_place(target, SYMBOLS[type(op)], self.evaluate(node.value))
            case ast.Expr():
                self._whole(node.value)
            case ast.If():
                self.branch(self._arms_of_if(node))
            case ast.Match():
                self.branch(self._arms_of_match(node))
            case ast.For():
                self.run_for(node)
            case ast.While():
                self.run_while(node)
            case ast.Break() | ast.Continue():
                if not (label := self.frame.loops[-1][isinstance(node, ast.Continue)]):
                    raise Refusal("a process cannot leave its `while True:`")
                self.leave(label)
            case ast.Return():
                self.give_back(node.value and self._whole(node.value))
            case ast.Raise():
                self.out.append(Raise())
                self.state = State(reached=False)
            case ast.Pass() | ast.Assert() | ast.Nonlocal() | ast.Global() | ast.AnnAssign():
                pass
            case _:
                first_word = ast.unparse(node).split()[0].rstrip(":")
                raise Refusal(f"a `{first_word}` statement cannot be converted")

    def _test_at(self, node: ast.expr) -> Expr:
        self.where, self.whole_call = self.frame.source.at(node.lineno), node
        return self.test(node)

    def _arms_of_if(self, node: ast.If) -> Iterator[Arm]:
        if ast.unparse(node.test) == "__debug__" and not node.orelse:
            if all(isinstance(s, ast.Assert | ast.Expr) for s in node.body):
                return  # MyHDL's way to mark checks and messages that are not hardware
        yield partial(self._test_at, node.test), partial(self.run, node.body)
        while len(node.orelse) == 1 and isinstance(inner := node.orelse[0], ast.If):
            if inner.col_offset != node.col_offset:
                break
            yield partial(self._test_at, inner.test), partial(self._run_arm, inner, inner.body)
            node = inner
        yield lambda: build.TRUE, partial(self.run, node.orelse)

    def _run_arm(self, head: ast.If | ast.pattern, body: list[ast.stmt]) -> None:
        self.out += map(Comment, self.frame.source.comments_for(head))
        self.run(body)

    def _arms_of_match(self, node: ast.Match) -> Iterator[Arm]:
        subject = self._whole(node.subject)
        if self.is_number(subject):
            number = self.number(subject)
            subject = replace(number, expr=self.hold(number.expr, "subject"))

        def test(case: ast.match_case) -> Expr:
            self.where = self.frame.source.at(case.pattern.lineno)
            found = self._matches(case.pattern, subject)
            if case.guard and not build.is_const(found, 0):
                return build.logic("and", [found, self.test(case.guard)])
            return found

        for case in node.cases:
            yield partial(test, case), partial(self._run_arm, case.pattern, case.body)

    def _matches(self, pattern: ast.pattern, subject: Any) -> Expr:
        match pattern:
            case ast.MatchValue(label):
                return self.compared(ast.Eq(), subject, self.evaluate(label))
            case ast.MatchSingleton(label) if is_data(subject):
                return self.compared(ast.Is(), subject, label)
            case ast.MatchOr(patterns):
                return build.logic("or", [self._matches(each, subject) for each in patterns])
            case ast.MatchSequence(patterns) if not self.is_number(subject):
                if len(parts := self.items(subject)) == len(patterns):
                    return build.logic("and", list(map(self._matches, patterns, parts)))
            case ast.MatchAs(None, None):
                return build.TRUE
            case ast.MatchAs(None, str(name)) if name in self.frame.slots:
                self.keep(self.frame.slots[name], subject)
                return build.TRUE
        raise Refusal(f"`case {ast.unparse(pattern)}` cannot be converted: match numbers or enums")
