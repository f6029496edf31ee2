"""VHDL to a Verilog netlist, through GHDL. The size estimate and the emulator both start here."""

import re
from collections.abc import Sequence
from pathlib import Path

from flexpuzzles.errors import UserError
from flexpuzzles.tools import run


def _refuse_lost_logic(verilog: str) -> None:
    """GHDL 2.0 drops these without a word, which would read as a smaller design."""
    for mark, cause in (
        (r"// (?:pos|neg)edge", "a register written only through a variable index is lost"),
        (r"'bX+; // \(i?signal\)", "a latch, or a signal that nothing drives"),
    ):
        if found := re.search(rf"/\* (\S+) +\*/\n(?: *always @\*\n)?.*{mark}", verilog):
            raise UserError(f"{found[1]}: {cause}")


def _widen_compared_constants(verilog: str, raw: str) -> str:
    """Restore the 8 in a 3-bit `i < 8`, which only GHDL's raw netlist keeps whole."""
    parents: dict[int, str] = {}
    for line in raw.splitlines():
        indent = len(line) - len(line.lstrip())
        parents = {i: text for i, text in parents.items() if i < indent}
        constant = re.search(r":= (\d+)'uh([0-9a-f]+)", line)
        if constant and parents and (value := int(constant[2], 16)) >> int(constant[1]):
            user = re.search(r"%(\d+):\S+ := \$(?:eq|ne|u[lg][te])\{", parents[max(parents)])
            if user:
                cut = rf"(assign n{user[1]}_o = .*?)\d+'b[01]+"
                verilog = re.sub(cut, rf"\g<1>32'd{value}", verilog)
        parents[indent] = line
    return verilog


def verilog_netlist(top: str, files: Sequence[Path], work: Path) -> str:
    """Synthesise to Verilog, mending what GHDL 2.0's Verilog writer gets wrong.

    It drops `when others` (taken back here from the VHDL netlist, which uses the
    same net names), writes wide constants as strings, shifts signed values
    logically, and cuts compared constants.
    """
    synth = ["ghdl", "--synth", "--std=93c"]
    design = [*(str(f.resolve()) for f in files), "-e", top]
    verilog = run([*synth, "--out=verilog", *design], work)
    _refuse_lost_logic(verilog)
    verilog = _widen_compared_constants(verilog, run([*synth, "--out=raw", *design], work))
    vhdl = run([*synth, *design], work)
    wrapped_ports = set(re.findall(r"subtype typ(wrap_\w+) is", vhdl))
    others = dict(re.findall(r"select (\w+) <=[^;]*?\n\s*([^\n;]+) when others;", vhdl))

    def operand(text: str, module: str) -> str:
        if bits := re.fullmatch(r"""["']([01XZ]+)["']""", text):
            return f"{len(bits[1])}'b{bits[1]}"
        if fill := re.fullmatch(r"\((\d+) downto 0 => '(.)'\)", text):
            return f"{{{int(fill[1]) + 1}{{1'b{fill[2]}}}}}"
        is_top = module.lower().startswith(f"module {top.lower()}\n")
        return text.removeprefix("wrap_") if is_top and text in wrapped_ports else text

    def mend(module: str) -> str:
        def add_default(case: re.Match[str]) -> str:
            target = re.search(r": (\w+) <=", case[1])
            if target is None or "default:" in case[1] or target[1] not in others:
                return case[0]
            value = operand(others[target[1]], module)
            return f"{case[1]}      default: {target[1]} <= {value};\n    endcase"

        return re.sub(r"(?s)(    case \(.*?)    endcase", add_default, module)

    verilog = "".join(mend(m) for m in re.split(r"(?m)^(?=module )", verilog))
    verilog = re.sub(r'"([01XZ]{2,})"', lambda m: f"{len(m[1])}'b{m[1]}", verilog)
    return re.sub(r"(\$signed\(\w+\)) >> ", r"\1 >>> ", verilog)
