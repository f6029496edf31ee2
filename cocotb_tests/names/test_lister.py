from cocotb_tests.framework import Bench
from cocotb_tests.models.names_rules import number_of, spell

bench = Bench("names_lister", replay_clocks=1500)


@bench.case
async def test_the_count_is_the_number_of_the_name_one_clock_before(dut):
    for letters, last in ((2, 650), (13, 1499)):
        await dut.pulse("reset", step=0, letters=letters)
        await dut.clock(step=1)
        trace = await dut.record(1500)
        counts = [int(f"{count:x}") for count in trace["count"]]
        numbers = [number_of(spell(int(word)), letters) for word in trace["word"]]
        assert counts == [0, *numbers[:-1]] and counts[-1] == last
