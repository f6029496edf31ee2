"""The doorbell of docs/own-block.md, and the reading order of docs/architecture.md, as printed."""

import importlib
import re
import sys
from pathlib import Path

import pytest

import rtl_py.common
from flexpuzzles.convert import ConversionError, convert
from rtl_py.catalog import root

PAGE = Path(__file__).parents[2] / "docs" / "own-block.md"


@pytest.fixture
def doorbell(tmp_path, monkeypatch):
    """Converts the page's blocks, with `old` replaced by `new` in their text."""
    monkeypatch.setattr(rtl_py.common, "__path__", [*rtl_py.common.__path__, str(tmp_path)])
    listing = r"(?s)Save this as `rtl_py/common/(\w+)\.py`:\s+```python\n(.*?)```"
    files = dict(re.findall(listing, PAGE.read_text(encoding="utf-8")))

    def doorbell(old="", new=""):
        for name, code in files.items():
            (tmp_path / f"{name}.py").write_text(code.replace(old, new))
        return convert([root(importlib.import_module("rtl_py.common.doorbell").doorbell)])

    yield doorbell
    for name in files:
        sys.modules.pop(f"rtl_py.common.{name}", None)


def test_it_converts_to_the_ports_that_the_page_names(doorbell):
    ports = doorbell().entities["ringer"].ports
    assert [port.name for port in ports] == ["clk", "level", "bell_start", "bell_busy"]


def test_without_flipped_both_ends_drive_start(doorbell):
    with pytest.raises(ConversionError, match=r"doorbell\.py:\d+: .*two drivers.*bell_start"):
        doorbell("Flipped[Bell]", "Bell")


def test_each_file_of_the_reading_order_drives_the_wires_beside_it():
    page = (PAGE.parent / "architecture.md").read_text(encoding="utf-8")
    steps = re.findall(r"(?m)^\| \d+ \| `(\S+\.py)` \| (.*?) \|", page)
    assert len(steps) == 15
    for file, wires in steps:
        source = (PAGE.parents[1] / "rtl_py" / file).read_text(encoding="utf-8")
        for wire in re.findall(r"`(.*?)`", wires):
            assert f" {wire}.next" in source, (file, wire)
