"""docs/own-game.md, as printed, in an empty folder."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
from PIL import Image

from flexpuzzles.testing import read_panel

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "own-game.md").read_text(encoding="utf-8")
STEPS = re.findall(r"(?s)(?:Save this as `(\S+)`:\s+```python|```sh)\n(.*?)```", PAGE)
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}


def run(command, folder):
    words = [sys.executable, "-m", *shlex.split(command)]
    done = subprocess.run(words, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    return done.returncode, done.stdout + done.stderr


def test_from_new_to_a_quartus_project(tmp_path):
    folder, said = tmp_path, ""
    for file, text in STEPS:
        if file:
            (folder / file).write_text(text, encoding="utf-8")
            continue
        for command in text.splitlines():
            if command.startswith("cd "):
                folder /= command.removeprefix("cd ")
            elif not command.startswith("flexpuzzles play"):  # tests/cli/ has a window to play in
                status, output = run(command, folder)
                assert status == 0, f"{command}\n{output}"
                said += output
    assert "2 passed" in said and "It fits the Altera UP1." in said
    assert "up1_lights" in (folder / "quartus" / "up1_lights.qpf").read_text()
    shot = np.array(Image.open(folder / "shot.png"))
    assert read_panel(shot).lines[:2] == ["LIGHTS", "PUT ALL OUT"]

    game = folder / "square.py"
    game.write_text(game.read_text().replace("bits(8)", "bats(8)"))
    status, output = run("pytest test_square.py", folder)
    assert status == 1 and "square.py:18: NameError" in output
    assert str(ROOT / "flexpuzzles") not in output
