"""Stimulus that suits any entity."""

from flexpuzzles.testing.dut import Dut


async def random_stimulus(dut: Dut) -> None:
    """Random inputs, in spells during which each bit is mostly low, mostly high, or either."""
    inputs = [name for name, port in dut.ports.items() if port.direction == "in"]
    for _ in range(20):
        odds = {name: dut.rng.choice((0.05, 0.5, 0.5, 0.95)) for name in inputs} | {"reset": 0.01}
        for _ in range(50):
            for name in inputs:
                high = dut.rng.random() < odds[name]
                if dut.width(name) == 1:
                    dut[name] = high
                elif high:
                    dut[name] = dut.rng.getrandbits(dut.width(name))
            await dut.clock(dut.rng.choice((1, 1, 1, 2, 3, 17)))
