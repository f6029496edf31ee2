"""Stands in for the slot counter and the tower, round a block that works on the rings."""

from cocotb_tests.models.hanoi_rules import PEGS


def code(peg):
    return PEGS.index(peg) + 1


def offer(dut):
    """The source and the target that a block gives, as letters."""
    return PEGS[dut.source - 1] + PEGS[dut.target - 1]


def circulating(position):
    """The pegs as the tower gives them in the eight slots: largest disc first, then none."""
    return [code(peg) for peg in reversed(position)] + [0] * (8 - len(position))


async def tick(dut, port="slot", **inputs):
    """One clock, after which the slot counter has gone on."""
    await dut.clock(**inputs)
    await dut.settle(**{port: (dut[port] + 1) % (1 << dut.width(port))})


async def run_job(dut, within, port="slot", end="done", **inputs):
    """Pulse `start`, and keep the slots going until `end` is high."""
    await tick(dut, port, start=1, **inputs)
    dut.start = 0
    for _ in range(within):
        if dut[end]:
            return
        assert dut.busy
        await tick(dut, port)
    raise AssertionError(f"not done within {within} clocks")
