"""`flexpuzzles fit`, which `make fit` runs."""

from collections.abc import Iterable, Iterator, Sequence

import click

from flexpuzzles.boards import TARGETS, Target
from flexpuzzles.boards.shipped import shipped_design
from flexpuzzles.cli.fit_report import block_lines, clock_lines, path_lines, target_lines
from flexpuzzles.cli.output import emit
from flexpuzzles.cli.running import run
from flexpuzzles.convert import Design
from flexpuzzles.errors import UserError
from flexpuzzles.synthesis.fit import faults, fit_of

_ESTIMATES = "These are estimates, by GHDL and Yosys. docs/size.md says how good they are."


def _print(lines: Iterable[str]) -> None:
    for line in lines:
        emit(line)


def _over(design: Design, targets: Sequence[Target], limit: str) -> Iterator[str]:
    for target in targets:
        if most := target.board.chip if limit == "chip" else target.board.budget:
            for fault in faults(fit_of(design, target.name).size, most):
                yield f"{target.name} is over its {limit}. {fault}."


def _refuse(faults: Iterable[str]) -> None:
    if message := "\n".join(faults):
        raise UserError(message)


def _every_target(design: Design, deeper_than: int | None) -> None:
    targets = [target for target in TARGETS if target.board.budget]
    _print(target_lines(design, targets))
    for target in targets:
        _print(["", *path_lines(target.name, fit_of(design, target.name), deeper_than)])
    if deeper_than is None:
        emit("")
        _print(block_lines(design, [target.name for target in targets]))
    emit(f"\n{_ESTIMATES}")
    _refuse(_over(design, targets, "budget"))


def _named(design: Design, entities: Sequence[str], blocks: bool, deeper_than: int | None) -> None:
    targets = {target.name: target for target in TARGETS if target.name in entities}
    if blocks:
        _print(block_lines(design, entities))
    for name in entities:
        found, target = fit_of(design, name), targets.get(name)
        if not blocks:
            emit(f"{name} {found.size}")
        if target and not blocks:
            _print(clock_lines(found, target.board))
            emit(f"Mapped for area alone, it has {found.levels_for_area} LUT levels.")
            _print(_over(design, [target], "budget"))
        if deeper_than is not None or (target and not blocks):
            _print(path_lines(name, found, deeper_than))
    _refuse(_over(design, list(targets.values()), "chip"))


@click.command()
@click.argument("entities", nargs=-1)
@click.option("--blocks", is_flag=True, help="Print each entity's blocks too, as a tree.")
@click.option(
    "--deeper-than",
    type=click.IntRange(min=0),
    metavar="N",
    help="List every path that needs more than N LUT levels.",
)
def fit(entities: tuple[str, ...], blocks: bool, deeper_than: int | None) -> None:
    """Estimate size and speed on the FLEX 10K: of each entity, or else of every target.

    With no entity, it fails if a target is over its budget. A target that is named fails only if
    it is over its chip.
    """
    if entities:
        _named(shipped_design(), entities, blocks, deeper_than)
    else:
        _every_target(shipped_design(), deeper_than)


if __name__ == "__main__":
    run(fit, "python -m flexpuzzles.fit")
