"""The project's own design: every block in the catalog, and a top for each target."""

from functools import cache

from flexpuzzles.boards.table import TARGETS
from flexpuzzles.boards.top import top_entity
from flexpuzzles.convert import Design, convert
from rtl_py.catalog import ROOTS


@cache
def shipped_design() -> Design:
    """Every entity of the project, as `make vhdl` writes it."""
    design = convert(ROOTS)
    for target in TARGETS:
        design.entities[target.name] = top_entity(target, design.entities[target.core])
        design.roots.append(target.name)
    return design
