"""The tables and lists that `flexpuzzles fit` prints."""

import textwrap
from collections.abc import Iterator, Sequence

from flexpuzzles.boards import Board, Target
from flexpuzzles.convert import Design
from flexpuzzles.synthesis.fit import Fit, faults, fit_of, shares, size_in
from flexpuzzles.synthesis.size import Size
from flexpuzzles.synthesis.timing import CLEAR_LEVELS, SlowPath

SLOWEST = 3  # paths of each kind, unless more are asked for
_STARTS = 6
_LARGEST = 6


def target_lines(design: Design, targets: Sequence[Target]) -> Iterator[str]:
    """A row for each target, all of which have budgets."""
    width = max(14, *(len(target.name) for target in targets))
    yield f"{'Target':{width}}{'LEs':>14}{'EABs':>9}{'LUT levels':>13}{'Clock':>11}{'For area':>12}"
    for target in targets:
        found, budget, chip = fit_of(design, target.name), target.board.budget, target.board.chip
        assert budget
        size = found.size
        elements = f"{size.logic_elements} of {budget.logic_elements}"
        eabs = f"{size.eabs} of {budget.eabs}"
        levels = f"{size.lut_levels} of {budget.lut_levels}"
        clock = f"{chip.mhz(size.lut_levels):.1f} MHz" if chip else ""
        for_area = f"{found.levels_for_area} levels"
        verdict = "OVER BUDGET" if faults(size, budget) else "within budget"
        figures = f"{elements:>14}{eabs:>9}{levels:>13}{clock:>11}{for_area:>12}"
        yield f"{target.name:{width}}{figures}   {verdict}"


def limit_lines(target: Target, size: Size) -> Iterator[str]:
    """One target's figures, beside its budget and its chip if the board has them."""
    columns = {"Estimate": size, "Budget": target.board.budget, "Chip": target.board.chip}
    shown = {title: figures for title, figures in columns.items() if figures}
    width = max(10, len(target.name))
    yield f"{target.name:{width}}" + "".join(f"{title:>10}" for title in shown)
    for label, name in (("LEs", "logic_elements"), ("EABs", "eabs"), ("LUT levels", "lut_levels")):
        cells = "".join(f"{getattr(figures, name, ''):>10}" for figures in shown.values())
        yield f"{label:{width}}{cells}".rstrip()


def largest_lines(design: Design, top: str) -> Iterator[str]:
    """The blocks that take most LEs, and all that take EABs."""
    yield f"{'The largest blocks, each without its parts':44}{'LEs':>5}{'EABs':>6}"
    for rank, share in enumerate(shares(design, top)):
        if share.eabs or (rank < _LARGEST and share.logic_elements):
            label = share.block + (f" (all {share.copies})" if share.copies > 1 else "")
            yield f"  {label:42}{share.logic_elements or '':>5}{share.eabs or '':>6}".rstrip()


def clock_lines(found: Fit, board: Board) -> Iterator[str]:
    if board.chip:
        mhz = board.chip.mhz(found.size.lut_levels)
        verdict = "meets" if mhz >= board.pixel_mhz else "MAY MISS"
        yield f"At an estimated {mhz:.1f} MHz, it {verdict} the clock of {board.pixel_mhz:g} MHz."
    yield f"Mapped for area alone, it has {found.levels_for_area} LUT levels."


def path_lines(name: str, found: Fit, deeper_than: int | None = None) -> Iterator[str]:
    """The slowest few paths, or else all that need more than so many levels."""
    if deeper_than is None:
        paths, clears = found.paths[:SLOWEST], found.clear_paths[:SLOWEST]
        yield f"The slowest paths of {name}, in LUT levels:"
    else:
        paths = [path for path in found.paths if path.levels > deeper_than]
        clears = [path for path in found.clear_paths if path.levels > deeper_than]
        yield f"Paths of {name} that need more than {deeper_than} LUT levels: {len(paths)}"
    for path in paths:
        yield from _path(path.levels, path)
    if clears:
        yield "Through an asynchronous clear that can fire during play:"
    for clear in clears:
        parts = f"{clear.levels_before} + {CLEAR_LEVELS} for the clear + {clear.onward.levels}"
        yield from _path(clear.levels, clear.onward, f"{clear.source} ({parts})")


def _path(levels: int, path: SlowPath, cleared_by: str = "") -> Iterator[str]:
    others = list(path.starts[1:_STARTS])
    if len(path.starts) > _STARTS:
        others.append(f"{len(path.starts) - _STARTS} more")
    yield f"{levels:3}  to {path.end}"
    for label, text in (
        ("cleared by", cleared_by),
        ("from", path.starts[0]),
        ("through", ", ".join(path.through)),
        ("as far from", ", ".join(others)),
    ):
        yield from textwrap.wrap(
            text, 100, initial_indent=f"       {label} ", subsequent_indent=" " * 9
        )


def block_lines(design: Design, tops: Sequence[str]) -> Iterator[str]:
    """A tree of each top's blocks. The parts of a block are listed only the first time."""
    opened: set[str] = set()

    def branch(name: str, copies: int, depth: int) -> Iterator[str]:
        size, children = size_in(design, name), design.entities[name].children
        label = "  " * depth + name + (f" (each of {copies})" if copies > 1 else "")
        line = f"{label:44}{size.logic_elements:5}{size.eabs or '':>6}{size.lut_levels:8}"
        yield f"{line}   parts as above" if children and name in opened else line
        if name not in opened:
            opened.add(name)
            for child in dict.fromkeys(children):
                yield from branch(child, children.count(child), depth + 1)

    yield f"{'Block, built alone with its parts':44}{'LEs':>5}{'EABs':>6}{'Levels':>8}"
    for top in tops:
        yield from branch(top, 1, 0)
