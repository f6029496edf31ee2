"""Takes conversion-time options out of a process, so that an edition shows only its own logic."""

import ast
from enum import IntEnum
from typing import Any

from myhdl import SignalType

from flexpuzzles.convert.source import namespace


class _Pruner(ast.NodeTransformer):
    def __init__(self, names: dict[str, Any]) -> None:
        self.names = names

    def visit_Name(self, node: ast.Name) -> ast.expr:
        value = self.names.get(node.id)
        if isinstance(value, slice):
            ends = [ast.Constant(end) if end else None for end in (value.start, value.stop)]
            return ast.fix_missing_locations(ast.copy_location(ast.Slice(*ends), node))
        return ast.copy_location(ast.Constant(value), node) if type(value) is bool else node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if isinstance(value := _find(node, self.names), IntEnum):
            return ast.copy_location(ast.Constant(int(value)), node)
        return self.generic_visit(node)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.op, ast.Not) and isinstance(node.operand, ast.Constant):
            return ast.copy_location(ast.Constant(not node.operand.value), node)
        return node

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        self.generic_visit(node)
        decisive = isinstance(node.op, ast.Or)
        fixed = [bool(v.value) for v in node.values if isinstance(v, ast.Constant)]
        node.values = [v for v in node.values if not isinstance(v, ast.Constant)]
        if decisive in fixed or not node.values:
            return ast.copy_location(ast.Constant(decisive == (decisive in fixed)), node)
        return node if len(node.values) > 1 else node.values[0]

    def visit_IfExp(self, node: ast.IfExp) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            return node.body if node.test.value else node.orelse
        return node

    def visit_If(self, node: ast.If) -> ast.stmt | list[ast.stmt]:
        self.generic_visit(node)
        if isinstance(node.test, ast.Constant):
            return node.body if node.test.value else node.orelse
        node.body = node.body or [ast.copy_location(ast.Pass(), node)]
        return node


def _find(node: ast.AST, names: dict[str, Any]) -> Any:
    if isinstance(node, ast.Attribute):
        owner = _find(node.value, names)
        return None if isinstance(owner, SignalType) else getattr(owner, node.attr, None)
    return names.get(node.id) if isinstance(node, ast.Name) else None


def settle_options(process: Any) -> None:
    """Drop from `process` each branch that a True or False option rules out, and its signals."""
    names = namespace(process.func)
    tree = _Pruner(names).visit(process.ast)
    process.__class__ = type(type(process).__name__, (type(process),), {"ast": tree})
    used = {id(_find(node, names)) for node in ast.walk(tree)}
    written = {
        id(_find(node.value, names))
        for node in ast.walk(tree)
        if isinstance(node, ast.Attribute) and node.attr == "next"
    }
    process.inputs = {name for name in process.inputs if id(process.symdict[name]) in used}
    process.outputs = {
        name
        for name in process.outputs
        if id(value := process.symdict[name])
        in (written if isinstance(value, SignalType) else used)
    }

    def among(kept: set[str], signals: Any) -> list[Any]:
        values = [process.symdict[name] for name in kept]
        alive = {id(s) for value in values for s in (value if isinstance(value, list) else [value])}
        return [s for s in signals if id(s) in alive or not isinstance(s, SignalType)]

    process.senslist = among(process.inputs, process.senslist)
    if hasattr(process, "sigregs"):
        process.sigregs = among(process.outputs, process.sigregs)
