"""The one cocotb test that runs inside GHDL. It calls the coroutine that `simulator` asked for."""

import gc
import importlib
import os
import pickle
import random
from pathlib import Path
from typing import Any

import cocotb

from flexpuzzles.testing.dut import Dut
from flexpuzzles.testing.harness import PERIOD_PS

FOLDER = Path(os.environ["FLEXPUZZLES_RUN_FOLDER"])
JOB = pickle.loads((FOLDER / "job.pickle").read_bytes())
FUNCTION = getattr(importlib.import_module(JOB["module"]), JOB["function"])
gc.freeze()  # Or each collection, the last ones too, walks through all that was imported.


@cocotb.test(name=JOB["function"], timeout_time=JOB["limit_clocks"] * PERIOD_PS, timeout_unit="ps")
async def run(harness: Any) -> None:
    rng = random.Random(f"{JOB['seed']} {JOB['function']}")
    dut = Dut(harness, JOB["entity"], JOB["ports"], FOLDER, rng)
    await dut.settle()  # GHDL would hang if a test failed at time zero.
    coroutine = getattr(FUNCTION, "coroutine", FUNCTION)
    result = await coroutine(dut, **JOB["arguments"])
    await dut.clock()
    (FOLDER / "result.pickle").write_bytes(pickle.dumps(result))
