"""Turns a coroutine into a pytest test: a run in GHDL, and then the check of equivalence."""

import inspect
import re
from functools import cache, partial, wraps

import pytest

REPLAY_CLOCKS = 10_000
LIMIT_CLOCKS = 5_000_000


class Bench:
    """The cases for one entity, or for several variants of it.

        bench = Bench("menu_choice")

        @bench.case
        async def test_it_steps_down(dut):
            await dut.pulse("move", forward=1, last=3)
            assert dut.choice == 1

    An entity is a name in the shipped design, or `rtl_py.catalog.root(...)` for any other block.
    The first `replay_clocks` of each case also go through MyHDL's simulator and the netlist. A case
    fails once it passes `limit_clocks`. `optimise` compiles slowly, for long runs of large blocks.
    `covers` names inner entities that the cases are written to judge, and which so need no bench.
    """

    def __init__(
        self,
        *entities,
        replay_clocks=REPLAY_CLOCKS,
        limit_clocks=LIMIT_CLOCKS,
        optimise=False,
        covers=(),
    ):
        self.entities = entities
        self._covers = covers
        self._optimise = optimise
        self._limits = {"replay_clocks": replay_clocks, "limit_clocks": limit_clocks}

    def case(self, coroutine=None, *, only=None, **limits):
        """Make `coroutine(dut, ...)` a test, which starts at power-on.

        `only` picks some of the bench's entities, and `limits` override the bench's. Put
        `pytest.mark.parametrize` or any other mark above this decorator.
        """
        if coroutine is None:
            return partial(self.case, only=only, **limits)
        if not coroutine.__name__.startswith("test_"):
            raise ValueError(f"pytest would not run {coroutine.__name__}: start it with test_.")

        @wraps(coroutine)
        def test(request, entity, **arguments):
            __tracebackhide__ = True
            options = {**self._limits, **limits, "optimise": self._optimise}
            run_case(entity, coroutine, request.node.name, arguments, **options)

        names = ["request", "entity", *list(inspect.signature(coroutine).parameters)[1:]]
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        test.__signature__ = inspect.Signature([inspect.Parameter(name, kind) for name in names])
        test.coroutine = coroutine
        test.covers = self._covers
        test.entities = [only] if isinstance(only, str) else only or self.entities
        return pytest.mark.parametrize("entity", test.entities, ids=entity_name)(test)


@cache
def block_of(recipe):
    return recipe()


def entity_name(entity):
    return entity if isinstance(entity, str) else block_of(entity).entity_name


@cache
def design_of(entity):
    # GHDL imports this module with each bench, and has no use for the converter.
    from flexpuzzles.boards.shipped import shipped_design
    from flexpuzzles.convert import convert

    return shipped_design() if isinstance(entity, str) else convert([entity])


def run_case(entity, coroutine, label, arguments, *, replay_clocks, limit_clocks, optimise=False):
    """Run one case, leaving its log, trace and waveforms in build/benches/."""
    from cocotb_tests.framework.equivalence import require_equivalence
    from cocotb_tests.framework.simulator import BUILD, SimulationFailed, Simulator

    __tracebackhide__ = True
    design, name = design_of(entity), entity_name(entity)
    sources = design.sources(name, "garbling")
    simulator = Simulator(name, design.entities[name].ports, sources, optimise=optimise)
    module = coroutine.__module__.removeprefix("cocotb_tests.").replace(".", "/")
    folder = BUILD / "benches" / module / re.sub(r"[^\w.]+", "-", label).strip("-")[:200]
    try:
        simulator.run(
            coroutine,
            folder,
            arguments=arguments,
            limit_clocks=limit_clocks,
            traced_clocks=replay_clocks,
        )
    except SimulationFailed as failure:
        raise pytest.fail.Exception(str(failure), pytrace=False) from None
    if replay_clocks:
        files = [simulator.folder / file for file in sources]
        require_equivalence(design.entities[name], files, folder)
