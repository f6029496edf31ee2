"""The names of one running function."""

import ast
import builtins
from collections import ChainMap
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from flexpuzzles.convert.logic.statements import Label
from flexpuzzles.convert.reading.values import Slot
from flexpuzzles.convert.source import SourceFile, definition


@dataclass(eq=False)
class Frame:
    source: SourceFile
    tree: ast.FunctionDef
    outside: Mapping[str, Any]
    slots: dict[str, Slot]
    depth: int
    loops: list[tuple[Label | None, Label]] = field(default_factory=list)  # for break and continue

    @classmethod
    def of(cls, function: Any, depth: int) -> "Frame":
        source, tree = definition(function)
        code, cells = function.__code__, {}
        for name, cell in zip(code.co_freevars, function.__closure__ or (), strict=True):
            with suppress(ValueError):  # a name that this variant of the block never binds
                cells[name] = cell.cell_contents
        outside = ChainMap(cells, function.__globals__, vars(builtins))
        slots = {name: Slot(name, depth) for name in code.co_varnames + code.co_cellvars}
        return cls(source, tree, outside, slots, depth)

    def inner(self, target: ast.expr) -> "Frame":
        """The scope of one round of a comprehension."""
        names = (node.id for node in ast.walk(target) if isinstance(node, ast.Name))
        slots = self.slots | {name: Slot(name, self.depth) for name in names}
        return Frame(self.source, self.tree, self.outside, slots, self.depth)

    def rebinds(self, name: str) -> bool:
        """Whether `name` may come to refer to another object. On an intbv, `+=` does not."""
        nodes = list(ast.walk(self.tree))
        in_place = [node.target for node in nodes if isinstance(node, ast.AugAssign)]
        stored = (n for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store))
        return any(node.id == name and node not in in_place for node in stored)
