"""Benches that run the generated VHDL in GHDL, and the models that judge it."""

from rtl_py.common.moved import keep_old_names

keep_old_names(
    {
        "cocotb_tests.framework.bench": "flexpuzzles.testing.bench",
        "cocotb_tests.framework.dut": "flexpuzzles.testing.dut",
        "cocotb_tests.framework.equivalence": "flexpuzzles.testing.equivalence",
        "cocotb_tests.framework.harness": "flexpuzzles.testing.harness",
        "cocotb_tests.framework.inside": "flexpuzzles.testing.inside",
        "cocotb_tests.framework.simulator": "flexpuzzles.testing.simulator",
        "cocotb_tests.framework.stimulus": "flexpuzzles.testing.stimulus",
        "cocotb_tests.keyboard_model": "flexpuzzles.testing.keyboard_model",
        "cocotb_tests.listening_keyboard": "flexpuzzles.testing.listening_keyboard",
        "cocotb_tests.monitor_model": "flexpuzzles.testing.monitor_model",
    }
)
