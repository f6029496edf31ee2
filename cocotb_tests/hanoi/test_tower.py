from cocotb_tests.framework import Bench
from cocotb_tests.hanoi.ring import circulating, code, offer, run_job, tick
from cocotb_tests.models import hanoi_rules as rules

bench = Bench("hanoi_tower", replay_clocks=2000)


async def shown(dut, discs):
    pegs = [None] * 8
    for _ in range(8):
        pegs[dut.slot] = dut.peg
        assert dut.disc == (discs - 1 - dut.slot) % 8
        await tick(dut)
    return pegs


@bench.case
async def test_it_makes_the_legal_moves_and_refuses_the_rest(dut):
    for discs in range(1, 9):
        for _ in range(8):
            await tick(dut, reset=1, largest=discs - 1)
        dut.reset = 0
        position = "A" * discs
        for _ in range(14):
            source, target = dut.rng.choices(rules.PEGS, k=2)
            await run_job(dut, 33, wanted_source=code(source), wanted_target=code(target))
            move = (rules.top(position, source), source, target)
            legal = move in rules.legal_moves(position)
            assert (offer(dut), dut.busy) == (source + target, 0)
            assert dut.refused == (not legal and not (move[0] and source == target))
            if move[0]:
                assert dut.moved_disc + 1 == move[0]
            if legal:
                position = rules.after(position, move)
            assert await shown(dut, discs) == circulating(position)
            for _ in range(dut.rng.randrange(8)):
                await tick(dut)
                assert not dut.done
