from cocotb_tests.framework import Bench
from cocotb_tests.hanoi.ring import circulating, code, offer
from cocotb_tests.models import hanoi_rules as rules

bench = Bench("hanoi_adviser", replay_clocks=2000)


@bench.case
async def test_it_agrees_with_a_breadth_first_search(dut):
    """From every position of up to six discs, and from some of seven and eight."""
    positions = [position for discs in range(1, 7) for position in rules.distances(discs)]
    assert len(positions) == 3 + 9 + 27 + 81 + 243 + 729
    for discs in (7, 8):
        positions += ["C" * discs, *dut.rng.sample(sorted(rules.distances(discs)), 50)]
    await dut.clock(slot=7)
    for before, position in zip([None, *positions], [*positions, "A"], strict=True):
        for slot, peg in enumerate(circulating(position)):
            await dut.clock(slot=slot, peg=peg)
        if before and (move := rules.best_move(before)):
            assert dut.source and offer(dut) == move[1] + move[2], before
        elif before:
            assert dut.source == 0, before


@Bench("hanoi_goal").case
async def test_each_goal_follows_from_the_larger_disc(dut):
    for home, position, goals in (
        ("C", "AAAA", "BCBC"),
        ("A", "AAAA", "AAAA"),
        ("A", "CBB", "ACA"),
    ):
        await dut.clock(slot=7, home=code(home))
        for slot, goal in enumerate(reversed(goals)):
            assert dut.goal == code(goal)
            await dut.clock(slot=slot, peg=circulating(position)[slot])
