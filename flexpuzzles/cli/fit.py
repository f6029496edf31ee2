"""`flexpuzzles fit`, which `make fit` runs."""

from collections.abc import Iterator

import click

from flexpuzzles.boards.shipped import shipped_design
from flexpuzzles.cli.running import run
from flexpuzzles.errors import UserError
from flexpuzzles.synthesis.fit import budgets, faults, size_of


def target_lines() -> Iterator[str]:
    yield f"{'Target':14}{'LEs':>14}{'EABs':>9}{'LUT levels':>13}"
    for name, budget in budgets().items():
        size = size_of(name)
        elements = f"{size.logic_elements} of {budget.logic_elements}"
        eabs = f"{size.eabs} of {budget.eabs}"
        levels = f"{size.lut_levels} of {budget.lut_levels}"
        verdict = "OVER BUDGET" if faults(size, budget) else "within budget"
        yield f"{name:14}{elements:>14}{eabs:>9}{levels:>13}   {verdict}"


def block_lines(tops: list[str]) -> Iterator[str]:
    """A tree of each top's blocks. The parts of a block are listed only the first time."""
    entities = shipped_design().entities
    opened: set[str] = set()

    def branch(name: str, copies: int, depth: int) -> Iterator[str]:
        size, children = size_of(name), entities[name].children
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


def _report() -> None:
    for line in target_lines():
        click.echo(line)
    click.echo()
    for line in block_lines(list(budgets())):
        click.echo(line)
    click.echo("\nThese are estimates, by GHDL and Yosys. docs/size.md says how good they are.")
    over = [
        f"{name} is over its budget. {fault}."
        for name, budget in budgets().items()
        for fault in faults(size_of(name), budget)
    ]
    if over:
        raise UserError("\n".join(over))


@click.command()
@click.argument("entities", nargs=-1)
@click.option("--blocks", is_flag=True, help="Print each entity's blocks too, as a tree.")
def fit(entities: tuple[str, ...], blocks: bool) -> None:
    """Print the estimated size of each entity, or else of every target against its budget."""
    if not entities:
        _report()
    elif blocks:
        for line in block_lines(list(entities)):
            click.echo(line)
    else:
        for name in entities:
            click.echo(f"{name} {size_of(name)}")


if __name__ == "__main__":
    run(fit, "python -m flexpuzzles.fit")
