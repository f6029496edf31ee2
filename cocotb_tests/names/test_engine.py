import numpy as np
import pytest

from cocotb_tests.framework import Bench
from cocotb_tests.models.names_rules import brute_force, spell
from rtl_py.catalog import root
from rtl_py.names.engine import names_engine

# As longest name and longest run. They include ends that can be seen ahead and ends that cannot.
SHAPES = [(1, 3), (5, 1), (5, 2), (6, 2), (5, 4)]


def engine(longest_name, longest_run):
    return root(
        names_engine,
        {"letters": 4, "word": 4 * longest_name},
        name=f"names_engine_{longest_name}_{longest_run}",
        longest_name=longest_name,
        longest_run=longest_run,
    )


bench = Bench("names_engine", replay_clocks=1500)
others = Bench(*(engine(*shape) for shape in SHAPES), replay_clocks=500)


async def list_all(dut, letters, *shape):
    """Step on every clock, and require a name on every clock, and then the end."""
    expected = brute_force(letters, *shape)
    await dut.pulse("reset", step=0, letters=letters)
    await dut.clock(step=1)
    trace = await dut.record(len(expected) + 5)
    words = [spell(int(word), dut.width("word") // 4) for word in trace["word"]]
    assert words == expected + expected[-1:] * 5
    assert np.array_equal(trace["valid"], [1] * len(expected) + [0] * 5)
    assert np.array_equal(trace["exhausted"], 1 - trace["valid"])


@bench.case
async def test_no_clock_is_idle_and_no_name_is_missing(dut):
    await list_all(dut, 2)


@bench.case
async def test_it_moves_only_when_asked(dut):
    await dut.pulse("reset", letters=2)
    made, asked = ["", *brute_force(2)], 0
    while asked < len(made) + 3:
        step = dut.rng.random() < 0.6
        await dut.clock(step=step)
        asked += step
        assert spell(dut.word) == made[min(asked, len(made) - 1)]
        assert (dut.valid, dut.exhausted) == (step and asked < len(made), asked >= len(made))


@others.case
async def test_other_longest_names_and_runs(dut):
    longest_name, longest_run = map(int, dut.entity.split("_")[2:])
    for letters in range(2, 15):
        if letters**longest_name < 1500:
            await list_all(dut, letters, longest_name, longest_run)


def test_a_run_of_no_letters_is_refused():
    with pytest.raises(ValueError, match="1 or more"):
        engine(9, 0)()
