from flexpuzzles.testing import Bench, read_segments
from rtl_py.board_inputs import button_reader, switch_reader
from rtl_py.catalog import root
from rtl_py.kit import seven_segment

digits = Bench(root(seven_segment))
switches = Bench(root(switch_reader, {"pins": 8, "switches": 8}))
button = Bench(root(button_reader))


@digits.case
async def test_each_digit_shows_its_four_bits(dut):
    for value in range(256):
        await dut.clock(value=value)
        assert read_segments(dut.digit1) + read_segments(dut.digit2) == f"{value:02X}"


@switches.case
async def test_switches_pass_through_two_registers(dut):
    dut.pins = 0xA5
    assert await dut.until("switches", 0xA5, within=5) == 2


@button.case
async def test_a_bouncing_button_is_pressed_once_each_time(dut):
    presses = dut.collect("pressed", "held")
    dut.line_end = 1  # so a line is a clock, and 10 ms are 315 of them
    for level in (1, 0, 1, 0):
        await dut.clock(3, pin=level)
        for _ in range(315):
            assert dut.held == level
            await dut.clock(pin=dut.rng.randrange(2))
        await dut.clock(400, pin=level)
    assert presses == [1, 1]
