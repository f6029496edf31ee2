"""The entities that stand alone. Each is converted, with its parts, and gets a file list."""

import inspect
from collections.abc import Callable
from typing import Any

from rtl_py.common.entity import Wire, bit, bits, reset_line
from rtl_py.common.myhdl_internals import fresh_like
from rtl_py.common.power_on_reset import power_on_reset
from rtl_py.cores import course_core, puzzles_core
from rtl_py.hanoi import pages as hanoi_pages
from rtl_py.hanoi.game import hanoi_game
from rtl_py.hanoi.solver import hanoi_solver
from rtl_py.names import pages as names_pages
from rtl_py.names.game import names_game
from rtl_py.names.lister import COUNT_BITS, WORD_BITS, names_lister
from rtl_py.sudoku import pages as sudoku_pages
from rtl_py.sudoku.engine.maker import sudoku_maker
from rtl_py.sudoku.game import sudoku_game
from rtl_py.sudoku.solver.solver import sudoku_solver
from rtl_py.vga.book import bind


def root(
    block: Callable[..., Any], widths: dict[str, int] | None = None, **options: Any
) -> Callable[[], Any]:
    """A recipe for `block` on fresh signals. `widths` names the vectors that are in no bundle.

    Optional ports are those of the full edition, and come with `full=True`.
    """
    widths = widths or {}

    declared = block.interface.ports if hasattr(block, "interface") else {}

    def wire(name: str) -> Wire:
        if name in widths:
            return bits(widths[name])
        like = declared[name].like if name in declared else None
        return bit() if like is None else fresh_like(like)

    def build() -> Any:
        ports = {
            name: wire(name)
            for name, parameter in inspect.signature(block).parameters.items()
            if parameter.kind is not parameter.KEYWORD_ONLY
            and (parameter.default is not None or options.get("full"))
        }
        if "reset" in ports:
            ports["reset"] = reset_line()
        return block(**ports, **options)

    return build


SOLVER_WIDTHS = {"effort": 2, "allowed": 9, "verdict": 3, "address": 8, "candidates": 9}
MAKER_WIDTHS = {"level": 2, "address": 8, "clue": 4, "solution": 4}

ROOTS: list[Callable[[], Any]] = [
    root(sudoku_solver, SOLVER_WIDTHS),
    root(sudoku_solver, SOLVER_WIDTHS | {"reason": 2}, full=True),
    root(sudoku_maker, MAKER_WIDTHS),
    root(
        course_core,
        name="sudoku_core",
        game=sudoku_game,
        book=bind("sudoku", sudoku_pages.pages(full=False)),
    ),
    root(hanoi_solver, {"largest": 3, "method": 3, "disc": 3, "source": 2, "target": 2}),
    root(
        course_core,
        name="hanoi_core",
        game=hanoi_game,
        book=bind("hanoi", hanoi_pages.pages(full=False)),
    ),
    root(names_lister, {"letters": 4, "word": WORD_BITS, "count": COUNT_BITS}),
    root(
        course_core,
        name="names_core",
        game=names_game,
        book=bind("names", names_pages.pages(full=False)),
    ),
    root(sudoku_maker, MAKER_WIDTHS, full=True),
    root(puzzles_core),
    root(power_on_reset),
]
