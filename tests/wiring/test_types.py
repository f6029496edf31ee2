"""mypy, set up as for our own source, finds each planted fault and nothing else."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

PLANTED = """
    from rtl_py.common.menu import menu_choice


    @entity
    def top(clk: In, beam: Beam, keys: Keys, q: Out, spare: Out = ABSENT) -> Parts:
        job, wire = Job(), bit()

        @always_comb
        def run() -> None:
            q.next = beam.x[3:] + 1 > wire and not job.done
            q.nxet = True  # attr-defined
            wire.nest = True  # attr-defined
            spare.Next = True  # attr-defined
            job.start.nxt = True  # attr-defined
            job.strat.next = True  # attr-defined
            job.start = True  # assignment

        return (
            worker(clk, job, lamp=q).named("sound"),
            worker(clk, keys, lamp=q),  # arg-type
            worker(clk, wire, lamp=q),  # arg-type
            worker(clk, job, lamp=job),  # arg-type
            worker(clk, job, lamp=1),  # arg-type
            worker(clk, job, lamp=q, bogus=True),  # call-arg
            worker(clk, job, lump=q).named("misspelt"),  # call-arg
            worker(clk, job),  # call-arg
            asker(clk, Job(stat=wire)),  # call-arg
            menu_choice("a", 3.5, bogus=True),  # arg-type call-arg
        )
"""


def test_mypy_finds_each_planted_fault(save, tmp_path):
    path = save(PLANTED)
    planted = {
        (number, code)
        for number, line in enumerate(path.read_text().splitlines(), 1)
        for code in re.findall(r"attr-defined|assignment|arg-type|call-arg", line)
    }
    command = [sys.executable, "-m", "mypy", "--cache-dir", tmp_path / "cache", path]
    said = subprocess.run(command, cwd=ROOT, capture_output=True, text=True).stdout
    found = re.findall(r"design\.py:(\d+): error: .*\[([a-z-]+)\]", said)
    assert len(planted) == 16
    assert {(int(number), code) for number, code in found} == planted, said
