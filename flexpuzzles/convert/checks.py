"""Refuses Python that MyHDL would turn into wrong or ruinous hardware without a word."""

import ast
from collections.abc import Callable
from types import FunctionType
from typing import Any

from myhdl import SignalType, concat
from myhdl._enum import EnumType
from myhdl.conversion._toVHDL import vhd_unsigned

from flexpuzzles.convert.source import definition, namespace, source_file
from rtl_py.common.entity import Bundle

_COSTLY = {ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Mult: "*", ast.Pow: "**"}
_SIGNED = "MyHDL's VHDL extends a signed value wrongly: keep to unsigned values"


def check_process(function: Callable[..., Any]) -> None:
    """Raise ConversionError at the first trap in `function`, or in a function that it calls."""
    checker = _Checker(function)
    for statement in checker.function.body:
        checker.visit(statement)


def constant_value(tree: Any, node: Any) -> int | None:
    """The value of an integer, or of arithmetic on integers, in a tree that MyHDL has typed."""
    if not isinstance(node, ast.BinOp):
        value = getattr(node, "value", None)
        return value if type(value) is int else None
    if None in (constant_value(tree, node.left), constant_value(tree, node.right)):
        return None
    value = eval(ast.unparse(node), dict(tree.symdict))
    return value if type(value) is int else None


def check_constants(tree: Any) -> None:
    """Refuse a constant that is wider than the vector it meets, in a tree that MyHDL has typed.

    MyHDL cuts one in `|`, `&` or `^`, and GHDL's synthesis cuts one in a comparison.
    """
    for node in ast.walk(tree):
        pair: list[Any] = []
        match node:
            case ast.Compare():
                pair = [node.left, node.comparators[0]]
            case ast.BinOp(op=ast.BitOr() | ast.BitXor() | ast.BitAnd()):
                pair = [node.left, node.right]
            case ast.Call() if hasattr(node, "tree"):
                check_constants(node.tree)
        for vector, constant in zip(pair, reversed(pair), strict=True):
            kind, value = getattr(vector, "vhdOri", None), constant_value(tree, constant)
            if isinstance(kind, vhd_unsigned) and value is not None and value >= 1 << kind.size:
                raise source_file(tree.sourcefile).error(
                    tree.lineoffset + constant.lineno,
                    f"{value} does not fit in the {kind.size} bits of '{ast.unparse(vector)}', "
                    "and would be cut: widen that first",
                )


class _Checker(ast.NodeVisitor):
    def __init__(self, function: Callable[..., Any]) -> None:
        self.source, self.function = definition(function)
        self.names = namespace(function)
        nodes = list(ast.walk(self.function))
        counters = {ast.unparse(node.target) for node in nodes if isinstance(node, ast.For)}
        self.variables = set(function.__code__.co_varnames) - counters

    def varies(self, node: ast.AST) -> bool:
        """Whether the value of `node` is only known while the hardware runs."""
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "len":
            return False
        if isinstance(node, ast.Name):
            value = self.names.get(node.id)
            return node.id in self.variables or isinstance(value, SignalType | list | Bundle)
        return any(map(self.varies, ast.iter_child_nodes(node)))

    def unsized(self, node: ast.expr) -> bool:
        """Whether Python keeps a carry in `node` that VHDL drops."""
        if not isinstance(node, ast.BinOp) or not self.varies(node):
            return False
        if isinstance(node.op, ast.Add | ast.Sub | ast.LShift):
            return True
        return self.unsized(node.left) or self.unsized(node.right)

    def check_operator(
        self, node: ast.BinOp | ast.AugAssign, left: ast.expr, right: ast.expr
    ) -> None:
        if type(node.op) in _COSTLY and (self.varies(left) or self.varies(right)):
            raise self.source.error(
                node.lineno,
                f"'{_COSTLY[type(node.op)]}' on a signal costs hundreds of logic elements: "
                "count, slice or look up instead",
            )
        if isinstance(node.op, ast.LShift | ast.RShift):
            if self.unsized(left):
                raise self.source.error(node.lineno, _size_first("shifted"))
            if self.varies(right) and not self.varies(left):
                raise self.source.error(
                    node.lineno, "VHDL cannot shift an integer by a signal: write a loop"
                )
        if isinstance(node.op, ast.BitOr | ast.BitXor) and any(map(self.unsized, (left, right))):
            raise self.source.error(node.lineno, _size_first("merged"))
        self.generic_visit(node)

    def visit_BinOp(self, node: ast.BinOp) -> None:
        self.check_operator(node, node.left, node.right)

    def visit_Assign(self, node: ast.Assign) -> None:
        match node:
            case ast.Assign(targets=[ast.Name()], value=ast.Subscript(slice=ast.Slice() as bits)):
                if bits.upper is not None and self.varies(node.value):
                    cause = "MyHDL gives this variable the wrong width: use the slice directly"
                    raise self.source.error(node.lineno, cause)
        self.generic_visit(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.check_operator(node, node.target, node.value)

    def check_condition(self, node: ast.expr) -> None:
        if self.unsized(node):
            raise self.source.error(node.lineno, _size_first("compared with zero"))

    def visit_IfExp(self, node: ast.IfExp) -> None:
        self.check_condition(node.test)
        for choice in (node.body, node.orelse):
            if isinstance(self.names.get(ast.unparse(choice).partition(".")[0]), EnumType):
                cause = "VHDL-93 cannot choose a state inside an expression: write an if statement"
                raise self.source.error(node.lineno, cause)
        self.generic_visit(node)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> None:
        if isinstance(node.op, ast.Not):
            self.check_condition(node.operand)
        if isinstance(node.op, ast.USub) and self.varies(node):
            raise self.source.error(node.lineno, _SIGNED)
        self.generic_visit(node)

    def visit_Compare(self, node: ast.Compare) -> None:
        if any(isinstance(operator, ast.In | ast.NotIn) for operator in node.ops):
            raise self.source.error(node.lineno, "MyHDL cannot convert 'in': write == and or")
        if any(map(self.unsized, [node.left, *node.comparators])):
            raise self.source.error(node.lineno, _size_first("compared"))
        self.generic_visit(node)

    def visit_If(self, node: ast.If) -> None:
        self.check_condition(node.test)
        if len(node.orelse) == 1 and isinstance(node.orelse[0], ast.If):
            first, second = _equality(node.test), _equality(node.orelse[0].test)
            if first and second and first[0] == second[0]:
                for label in (first[1], second[1]):
                    plain = isinstance(label, ast.Constant | ast.Name | ast.Attribute)
                    if not plain and not self.varies(label):
                        raise self.source.error(
                            label.lineno,
                            f"'{ast.unparse(label)}' is an expression, which MyHDL gets wrong as "
                            "a label in an equality chain: give it a name",
                        )
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        callee = self.names.get(ast.unparse(node.func))
        if ast.unparse(node.func) == "bool":
            self.check_condition(node.args[0])
        if callee is concat and any(map(self.unsized, node.args)):
            raise self.source.error(node.lineno, _size_first("concatenated"))
        if isinstance(node.func, ast.Attribute) and node.func.attr == "signed":
            raise self.source.error(node.lineno, _SIGNED)
        if isinstance(callee, FunctionType) and not callee.__module__.startswith("myhdl"):
            check_process(callee)
        self.generic_visit(node)


def _size_first(verb: str) -> str:
    return (
        f"arithmetic is {verb} before it is sized, so VHDL would drop its carry: "
        "assign it to a signal first"
    )


def _equality(test: ast.expr) -> tuple[str, ast.expr] | None:
    """The two sides of `name == label`."""
    match test:
        case ast.Compare(left=ast.Name(id=name), ops=[ast.Eq()], comparators=[label]):
            return name, label
    return None
