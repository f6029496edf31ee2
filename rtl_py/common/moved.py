"""Keeps a module's released import path working after the module has moved."""

import sys
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from importlib.util import find_spec
from types import CodeType, ModuleType
from typing import Any


def keep_old_names(table: Mapping[str, str]) -> None:
    """Make each key of `table` a second name of the module that is its value.

    Call it in the `__init__.py` of a package that holds the old names. Both `import` and
    `python -m` then accept them. A package takes its modules along.
    """
    sys.meta_path.insert(0, _OldNames(table))


class _OldNames(MetaPathFinder):
    def __init__(self, table: Mapping[str, str]) -> None:
        self.table = table

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        old = max((key for key in self.table if f"{name}.".startswith(f"{key}.")), default=None)
        new = find_spec(self.table[old] + name.removeprefix(old)) if old else None
        if new is None:
            return None
        is_package = new.submodule_search_locations is not None
        return ModuleSpec(name, _Alias(new), origin=new.origin, is_package=is_package)


class _Alias(Loader):
    def __init__(self, new: Any) -> None:
        self.new = new

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(self.new.name)

    def get_code(self, name: str) -> CodeType:
        """What `python -m` runs."""
        return self.new.loader.get_code(self.new.name)
