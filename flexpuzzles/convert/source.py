"""Where things stand in their Python source, how numbers were written, and the comments."""

import ast
import io
import linecache
import sys
import tokenize
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from flexpuzzles.convert.model import Where

_FOR_TOOLS = ("fmt:", "type:", "noqa", "pragma", "pylint:")


class Style(NamedTuple):
    base: int = 10
    remark: str = ""


class SourceFile:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self._lines = text.encode().split(b"\n")  # the syntax tree counts bytes
        self.functions: dict[int, ast.FunctionDef] = {}
        self.lambdas: dict[int, list[ast.Lambda]] = {}
        self.assignments: dict[str, list[tuple[ast.expr, bool]]] = {}  # the value; is it alone?
        self.imports: dict[str, tuple[str, str]] = {}
        for node in ast.walk(ast.parse(text)):
            self._note(node)
        self._beside: dict[int, str] = {}
        self._alone: dict[int, str] = {}
        for token in tokenize.generate_tokens(io.StringIO(text).readline):
            if token.type == tokenize.COMMENT:
                words = token.string.lstrip("# ")
                if not words.startswith(_FOR_TOOLS):
                    alone = token.line.lstrip().startswith("#")
                    (self._alone if alone else self._beside)[token.start[0]] = words

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.FunctionDef():
                self.functions[_first_line(node)] = node
            case ast.Lambda():
                self.lambdas.setdefault(node.lineno, []).append(node)
            case ast.ImportFrom(module=str(module)):
                self.imports |= {a.asname or a.name: (module, a.name) for a in node.names}
            case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(ast.Name(name), _, value) if (
                value
            ):
                self.assignments.setdefault(name, []).append((value, True))
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                for target, value in zip(targets, values, strict=False):
                    self.assignments.setdefault(ast.unparse(target), []).append((value, False))

    def at(self, line: int) -> Where:
        return Where(self.path, line)

    def beside(self, line: int) -> str:
        """The comment that ends `line`."""
        return self._beside.get(line, "")

    def above(self, node: ast.stmt | ast.pattern) -> list[str]:
        """The comment lines just before `node`."""
        line = _first_line(node)
        first = next(n for n in range(line, 0, -1) if n - 1 not in self._alone)
        return [self._alone[n] for n in range(first, line)]

    def comments_for(self, node: ast.stmt | ast.pattern) -> list[str]:
        return [*self.above(node), *filter(None, [self.beside(node.lineno)])]

    def base(self, node: ast.expr) -> int:
        """The base of the first integer in `node`."""
        for part in ast.walk(node):
            if isinstance(part, ast.Constant) and type(part.value) is int:
                start = self._lines[part.lineno - 1][part.col_offset :][:2].lower()
                return {b"0x": 16, b"0b": 2, b"0o": 2}.get(start, 10)
        return 10

    def around(self, line: int) -> ast.FunctionDef | None:
        """The innermost function whose body holds `line`."""
        holding = [f for f in self.functions.values() if f.lineno < line <= (f.end_lineno or 0)]
        return max(holding, key=lambda function: function.lineno, default=None)


def _first_line(node: ast.stmt | ast.pattern) -> int:
    return min([node.lineno, *(mark.lineno for mark in getattr(node, "decorator_list", ()))])


_files: dict[str, tuple[list[str], SourceFile]] = {}


def source_file(path: str) -> SourceFile:
    """The file as `linecache` has it, which is where MyHDL gets it too."""
    lines = linecache.getlines(path)
    if path not in _files or _files[path][0] is not lines:
        _files[path] = lines, SourceFile(path, "".join(lines))
    return _files[path][1]


def definition(function: Callable[..., Any]) -> tuple[SourceFile, ast.FunctionDef]:
    """The file that defines `function`, and its syntax tree, with the file's line numbers."""
    code = function.__code__
    source, line = source_file(code.co_filename), code.co_firstlineno
    if code.co_name != "<lambda>" and line in source.functions:
        return source, source.functions[line]
    if code.co_name == "<lambda>" and len(found := source.lambdas.get(line, [])) == 1:
        body: list[ast.stmt] = [ast.copy_location(ast.Return(found[0].body), found[0])]
        made = ast.parse("def inline(): pass").body[0]
        assert isinstance(made, ast.FunctionDef)
        made.args, made.body = found[0].args, body
        return source, ast.copy_location(made, found[0])
    raise source.at(line).error(f"the source of '{code.co_name}' cannot be found: use a def")


@cache
def bound_at(function: ast.FunctionDef) -> dict[str, int]:
    """The line on which each parameter or local name first gets its value, but for loops' own."""
    lines: dict[str, int] = {}
    for node in ast.walk(function):
        if isinstance(node, ast.arg):
            lines.setdefault(node.arg, node.lineno)
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for part in ast.walk(node.targets[0] if isinstance(node, ast.Assign) else node.target):
                if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store):
                    lines[part.id] = min(part.lineno, lines.get(part.id, part.lineno))
    return lines


def constant_style(path: str | None, name: str, line: int) -> Style:
    """How the constant that is used on `line` was written where it was defined."""
    for _ in range(4):  # imports of imports
        if not (path and path.endswith(".py")):
            break
        source = source_file(path)
        if found := source.assignments.get(name):
            earlier = [each for each in found if each[0].lineno <= line]
            value, is_alone = max(earlier or found[:1], key=lambda each: each[0].lineno)
            return Style(source.base(value), source.beside(value.lineno) if is_alone else "")
        module, name = source.imports.get(name, ("", name))
        path, line = getattr(sys.modules.get(module), "__file__", None), 0
    return Style()
