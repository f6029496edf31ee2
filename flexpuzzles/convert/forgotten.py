"""Finds a process or a block that an entity makes and then does not return.

MyHDL would leave it out without a word, and the design would build and do nothing.
"""

import ast
from collections.abc import Iterator

from flexpuzzles.convert.model import ConversionError


def refuse_forgotten_parts(tree: ast.Module, file: str) -> None:
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef) and _is_marked(function, "entity"):
            names = [node for node in ast.walk(function) if isinstance(node, ast.Name)]
            read = {name.id for name in names if isinstance(name.ctx, ast.Load)}
            if read & {"instances", "locals", "vars"}:  # these can return anything
                continue
            for line, name, part in _parts(function):
                if name not in read:
                    cause = f"{function.name} makes {part}, but does not return it"
                    raise ConversionError(file, line, cause)


def _is_marked(function: ast.FunctionDef, start: str) -> bool:
    marks = (ast.unparse(mark).partition("(")[0] for mark in function.decorator_list)
    return any(mark.rpartition(".")[2].startswith(start) for mark in marks)


def _parts(function: ast.FunctionDef) -> Iterator[tuple[int, str | None, str]]:
    """Each with its line, the name that it is kept under if any, and what to call it."""
    for statement in function.body:
        match statement:
            case ast.FunctionDef(name=name) if _is_marked(statement, "always"):
                yield statement.lineno, name, f"the process '{name}'"
            case ast.Expr(ast.Call() as call) if _is_block(call):
                yield statement.lineno, None, ast.unparse(call.func)
            case ast.Assign([ast.Name(name)], ast.Call() as call) if _is_block(call):
                yield statement.lineno, name, ast.unparse(call.func)


def _is_block(call: ast.Call) -> bool:
    """A block takes `clk`, or else the digits, first, and then wires by keyword."""
    return bool(call.args and call.keywords) and ast.unparse(call.args[0]) in ("clk", "digits")
