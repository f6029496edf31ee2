from cocotb_tests.framework import Bench
from cocotb_tests.sudoku.cells import ADDRESSES, SLOTS
from rtl_py.sudoku.engine.jobs import JOB_CLEAR

bench = Bench("sudoku_extras", replay_clocks=1000)


@bench.case
async def test_the_log_the_scanner_and_the_engine_each_have_their_slots(dut):
    scanned, logged = set(), {}
    for clock in range(82 * SLOTS):
        slot = clock % SLOTS
        dut.set(engine_address=dut.rng.getrandbits(8), engine_data=dut.rng.getrandbits(8))
        await dut.settle(slot=slot, engine_write=slot == 12 and dut.rng.getrandbits(1))
        if slot >= 8:
            engine = (dut.engine_address, dut.engine_write, dut.engine_data)
            assert (dut.ram_address, dut.ram_write, dut.ram_data) == engine
        elif slot >= 4:
            assert not dut.ram_write
            scanned.add(dut.ram_address)
        elif dut.ram_write:
            assert dut.ram_address not in ADDRESSES
            logged[slot] = dut.ram_data
        await dut.clock(start=clock == 81 * SLOTS - 3, first_job=JOB_CLEAR, cursor=ADDRESSES[41])
    assert scanned == set(ADDRESSES)
    assert sorted(logged) == [2, 3] and logged[3] == ADDRESSES[41]
