from cocotb_tests.framework import Bench
from cocotb_tests.hanoi.ring import run_job, tick
from rtl_py.catalog import root
from rtl_py.hanoi.odometer import odometer

bench = Bench("decimal_odometer", "ternary_odometer", replay_clocks=2000)


@bench.case
async def test_it_counts_and_says_which_digit_went_up(dut):
    base, last = (10, 101) if dut.entity == "decimal_odometer" else (3, 28)
    places = 1 << dut.width("place")
    for _ in range(2):
        await tick(dut, "place", reset=1)
        dut.reset = 0
        for count in range(1, last + 1):
            await run_job(dut, 2 * places, "place", end="rising")
            assert count % base**dut.place == 0 and count % base ** (dut.place + 1) != 0
            assert dut.digit + 1 == count // base**dut.place % base
            await tick(dut, "place")
            assert not dut.busy and not dut.rising
        for _ in range(3 * places):
            await tick(dut, "place")
        for _ in range(places):
            assert dut.digit == last // base**dut.place % base
            await tick(dut, "place")
        last = 5


TWO_DIGITS = root(odometer, {"place": 1, "digit": 4}, base=10, stops=True)


@Bench(TWO_DIGITS).case
async def test_one_that_stops_keeps_its_largest_value(dut):
    for count in range(1, 104):
        await tick(dut, "place", start=1)
        dut.start = 0
        while dut.busy:
            await tick(dut, "place")
        shown = 0
        for _ in range(2):
            shown += dut.digit * 10**dut.place
            await tick(dut, "place")
        assert shown == min(count, 99)
