"""Runs a coroutine beside an entity's VHDL in GHDL, through cocotb-test."""

import hashlib
import logging
import os
import pickle
import shutil
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock

from cocotb_test.simulator import Ghdl
from defusedxml import ElementTree
from filelock import FileLock

from flexpuzzles.testing.harness import harness_vhdl
from flexpuzzles.tools import run

_HOME = Path(__file__).parents[2]
BUILD = (_HOME if (_HOME / "cocotb_tests").is_dir() else Path.cwd()) / "build"

Texts = Mapping[str, str]
Echo = Callable[[str], Any]


class SimulationFailed(AssertionError):
    pass


def root_of(function: Callable[..., Any]) -> Path:
    """The folder from which the function's module can be imported by its name."""
    file = Path(function.__code__.co_filename).absolute()
    return file.parents[function.__module__.count(".")]


def seed() -> str:
    return os.environ.get("FLEXPUZZLES_SEED") or "1"


def _backend() -> dict[str, str]:
    """Debian's `ghdl` picks a back end by this. LLVM's code runs three times as fast as mcode."""
    return {"GHDL_BACKEND": os.environ.get("GHDL_BACKEND") or "llvm"}


@cache
def _ghdl_version() -> str:
    with mock.patch.dict(os.environ, _backend()):
        return run(["ghdl", "--version"], Path.cwd())


class Simulator:
    """An entity in its harness, compiled once for each text of its sources.

    `sources` are VHDL texts by file name, in compile order; `libraries` are more of the same, by
    library name; `data` are files that the VHDL opens.
    """

    def __init__(
        self,
        entity: str,
        ports: Sequence[Any],
        sources: Texts,
        *,
        libraries: Mapping[str, Texts] | None = None,
        data: Texts | None = None,
        optimise: bool = False,
        build: Path = BUILD,
    ) -> None:
        self.entity, self.ports = entity, ports
        work = {**sources, "harness.vhd": harness_vhdl(entity, ports)}
        libraries = {**(libraries or {}), "work": work}
        flags = ["-O2"] if optimise and "mcode" not in _ghdl_version() else []
        recipe = repr((libraries, data, flags, _ghdl_version()))
        digest = hashlib.sha256(recipe.encode()).hexdigest()[:12]
        self.folder = build / "ghdl" / f"{entity}-{digest}"
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder / "lock"), mock.patch.dict(os.environ, _backend()):
            if not (self.folder / "compiled").exists():
                self._compile(libraries, data or {}, flags)
                (self.folder / "compiled").touch()

    def _compile(self, libraries: Mapping[str, Texts], data: Texts, flags: list[str]) -> None:
        for name, text in data.items():
            (self.folder / name).write_text(text, encoding="utf-8")
        for library, files in libraries.items():
            for name, text in files.items():
                (self.folder / name).write_text(text, encoding="utf-8")
            run(["ghdl", "-a", "--std=93c", f"--work={library}", *flags, *files], self.folder)
        run(["ghdl", "-e", "--std=93c", "harness"], self.folder)

    def run(
        self,
        function: Callable[..., Any],
        folder: Path,
        *,
        arguments: Mapping[str, Any] | None = None,
        limit_clocks: int,
        traced_clocks: int = 0,
        echo: Echo | None = None,
    ) -> Any:
        """Call `function(dut, **arguments)` from power-on, and give what it returns.

        `function` is a coroutine at the top level of a module. `folder` gets the log, the trace
        and, with WAVES=1, the waveforms. `echo` is called with each line of the log as it comes.
        """
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        job = {
            "module": function.__module__,
            "function": function.__name__,
            "arguments": arguments or {},
            "entity": self.entity,
            # Plain copies, so that the simulator need not import the converter to read them.
            "ports": [SimpleNamespace(**vars(port)) for port in self.ports],
            "limit_clocks": limit_clocks,
            "seed": seed(),
        }
        (folder / "job.pickle").write_bytes(pickle.dumps(job))
        options = [
            "--assert-level=error",
            "--ieee-asserts=disable-at-0",
            f"-gFOLDER={os.path.relpath(folder, self.folder)}",
            f"-gTRACED_CLOCKS={traced_clocks}",
        ]
        if os.environ.get("WAVES", "0") not in ("", "0"):
            options.append(f"--wave={folder / 'waves.ghw'}")
        environment = {
            **_backend(),
            "FLEXPUZZLES_RUN_FOLDER": str(folder),
            "COCOTB_RESULTS_FILE": str(folder / "results.xml"),
            "COCOTB_REWRITE_ASSERTION_FILES": f"test_*.py {function.__module__.split('.')[-1]}.py",
            "COCOTB_TRUST_INERTIAL_WRITES": "1",
            "COCOTB_LOG_LEVEL": "WARNING",
            "GPI_LOG_LEVEL": "ERROR",
            "OPENBLAS_NUM_THREADS": "1",
            "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1",  # cocotb uses pytest only to explain an assert
        }
        with mock.patch.dict(os.environ, environment), _log_to(folder / "log.txt", echo) as logger:
            ended_well = _Precompiled(self.folder, options, logger, root_of(function)).succeeds()
        if not (ended_well and _passed(folder / "results.xml") == [function.__name__]):
            log = (folder / "log.txt").read_text(encoding="utf-8")
            raise SimulationFailed(f"{self.entity}, in GHDL with seed {seed()}:\n{log[-6000:]}")
        return pickle.loads((folder / "result.pickle").read_bytes())


class _Precompiled(Ghdl):
    """cocotb-test's runner, for sources that are compiled already."""

    def __init__(
        self, folder: Path, options: list[str], logger: logging.Logger, search: Path
    ) -> None:
        super().__init__(
            toplevel="work.harness",
            module="flexpuzzles.testing.inside",
            python_search=[str(search), str(_HOME)],
            toplevel_lang="vhdl",
            compile_args=["--std=93c"],
            sim_args=options,
            sim_build=str(folder),
            seed=1,
            waves=False,
        )
        self.logger = logger
        # cocotb-test takes over these signals for good, and answers them with a traceback.
        signal.signal(signal.SIGINT, self.old_sigint_h)
        signal.signal(signal.SIGTERM, self.old_sigterm_h)

    def outdated(self, output: Any, dependencies: Any) -> bool:
        return False

    def succeeds(self) -> bool:
        try:
            self.run()
        except SystemExit:
            return False
        finally:
            if self.process and self.process.returncode is None:
                os.kill(self.process.pid, signal.SIGKILL)
        return True


@contextmanager
def _log_to(path: Path, echo: Echo | None) -> Iterator[logging.Logger]:
    logger = logging.Logger("ghdl")
    handler = logging.FileHandler(path, encoding="utf-8")
    logger.addHandler(handler)
    if echo:
        logger.addFilter(lambda record: echo(record.getMessage()) or True)
    try:
        yield logger
    finally:
        handler.close()


def _passed(results: Path) -> list[str | None]:
    """The tests that passed, by name: cocotb-test alone would accept a run in which none ran."""
    if not results.exists():
        return []
    return [
        case.get("name")
        for case in ElementTree.parse(results).iter("testcase")
        if not any(child.tag in ("failure", "error", "skipped") for child in case)
    ]
