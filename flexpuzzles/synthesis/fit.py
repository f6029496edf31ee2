"""The size of the project's entities, and whether each target keeps to its budget."""

import tempfile
from functools import cache
from pathlib import Path

from flexpuzzles.boards import TARGETS, Budget
from flexpuzzles.boards.shipped import shipped_design
from flexpuzzles.synthesis.size import Size, estimate


@cache
def size_of(entity: str) -> Size:
    """The estimated size of one of the project's entities, with all that it holds."""
    with tempfile.TemporaryDirectory() as folder:
        return estimate(entity, shipped_design().write(entity, Path(folder)))


def budgets() -> dict[str, Budget]:
    """The budget of each target that has one."""
    return {target.name: target.board.budget for target in TARGETS if target.board.budget}


def faults(size: Size, budget: Budget) -> list[str]:
    """Each way in which a design of this size breaks the budget."""
    limits = (
        ("LEs", size.logic_elements, budget.logic_elements),
        ("EABs", size.eabs, budget.eabs),
        ("LUT levels", size.lut_levels, budget.lut_levels),
        ("clocks", size.clocks, 1),
        ("latches", size.latches, 0),
        ("memories with a second port or an unclocked read", size.unfit_memories, 0),
    )
    return [f"{what}: {used}, and the most is {most}" for what, used, most in limits if used > most]
