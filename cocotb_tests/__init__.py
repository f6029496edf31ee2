"""Benches that run the generated VHDL in GHDL, and the models that judge it."""

from rtl_py.common.moved import keep_old_names

keep_old_names(
    {
        "cocotb_tests.keyboard_model": "flexpuzzles.testing.keyboard_model",
        "cocotb_tests.listening_keyboard": "flexpuzzles.testing.listening_keyboard",
        "cocotb_tests.monitor_model": "flexpuzzles.testing.monitor_model",
    }
)
