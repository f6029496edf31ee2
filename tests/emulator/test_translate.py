"""The translation to C, against Python's own arithmetic and against Yosys's cells run plainly."""

import operator
import random

import numpy as np
import pytest

from flexpuzzles.emulator import Engine
from flexpuzzles.emulator.translate.arithmetic import operate
from flexpuzzles.emulator.translate.graph import constant, value_of
from flexpuzzles.emulator.translate.logic import Logic, Run, Slot
from flexpuzzles.errors import UserError

OPERATORS = {
    **{kind: getattr(operator, kind) for kind in "add sub mul xor eq ne lt le gt ge".split()},
    "and": operator.and_,
    "or": operator.or_,
    "div": lambda a, b: abs(a) // abs(b) * (-1 if (a < 0) != (b < 0) else 1),
    "mod": lambda a, b: abs(a) % abs(b) * (-1 if a < 0 else 1),
    "shl": operator.lshift,
    "sshr": operator.rshift,
}


@pytest.mark.parametrize("kind", OPERATORS)
def test_simplifying_keeps_the_value(kind):
    """Each operand is a jumble of constants and shared, inverted bits, to reach every shortcut."""
    chance = random.Random(kind)
    for _ in range(25 if kind in ("mul", "div", "mod") else 150):
        logic = Logic(slots=[Slot(6), Slot(6)])
        pool = [*logic.graph.make("slot", 6), *logic.graph.make("slot", 6, index=1)]
        pool += [bit ^ 1 for bit in pool] + [0, 1] * chance.choice([0, 5, 30])
        shift, signed = kind in ("shl", "sshr"), chance.random() < 0.5
        sizes = [1, 2, 3, 9] + [33, 70] * (kind not in ("mul", "div", "mod"))
        a, b, width = (chance.choice(sizes) for _ in range(3))
        a, b = (tuple(chance.choices(pool, k=n)) for n in (a, min(b, 7) if shift else b))
        signs = (signed, signed and not shift)
        logic.outputs = dict(enumerate([a, b, operate(logic.graph, kind, a, b, signs, width)]))
        run = Run(logic)
        for _ in range(6):
            run.settle([constant(chance.getrandbits(6), 6) for _ in range(2)])
            p, q, result = (run.value(signal) for signal in logic.outputs.values())
            p, q = (
                value_of(s) - (s[-1] * sign << len(s))
                for s, sign in zip((p, q), signs, strict=True)
            )
            if q or kind not in ("div", "mod"):
                assert value_of(result) == OPERATORS[kind](p, q) % (1 << width)


class Written:
    """Stands in for a design, with VHDL that the converter would not write."""

    def __init__(self, ports, declarations, body):
        self.text = f"""
            library ieee; use ieee.std_logic_1164.all; use ieee.numeric_std.all;
            entity sample is port (clk : in std_logic; {ports}); end entity;
            architecture rtl of sample is {declarations} begin {body} end architecture;
        """

    def sources(self, _name):
        return {"sample.vhd": self.text}


def test_compiled_words_tables_memories_and_resets():
    design = Written(
        """reset : in std_logic; a, b : in unsigned(8 downto 0); picked, bit_of : out std_logic;
        lowest, masked : out unsigned(8 downto 0); total : out unsigned(39 downto 0);
        product : out signed(17 downto 0); stored : out unsigned(35 downto 0)""",
        """type words is array (7 downto 0) of unsigned(35 downto 0);
        signal memory : words := (others => x"800000001");
        signal sum : unsigned(39 downto 0);""",
        """
        process (a, b) variable seen : std_logic; begin
            seen := '0';
            for i in 0 to 8 loop
                lowest(i) <= a(i) and not seen;
                masked(i) <= (a(i) and b(0)) or (b(i) and not a(8));
                seen := seen or a(i);
            end loop;
        end process;
        process (clk, reset) begin
            if reset = '1' then sum <= x"00FFFFFF00";
            elsif rising_edge(clk) then sum <= sum + a; end if;
        end process;
        process (clk) begin
            if rising_edge(clk) then
                stored <= memory(to_integer(b(2 downto 0)));
                if b(3) = '1' then memory(to_integer(a(2 downto 0))) <= a & b & b & a; end if;
            end if;
        end process;
        total <= sum; product <= signed(a) * signed(b);
        bit_of <= a(to_integer(b(2 downto 0))); picked <= '1' when signed(a) < signed(b) else '0';
        """,
    )
    chance = np.random.default_rng(1)
    given = {name: chance.integers(512, size=2000) for name in "ab"}
    given["reset"] = np.arange(2000) % 50 == 0
    names = ["lowest", "masked", "total", "product", "bit_of", "picked", "stored"]
    seen = Engine("sample", design=design).play(given, names, 2000).tolist()
    memory, stored, total = [0x8_0000_0001] * 8, 0, 0
    for row, a, b, reset in zip(seen, *(column.tolist() for column in given.values()), strict=True):
        total = 0xFFFF_FF00 if reset else total
        masked = a * (b & 1) | b * (a < 256)
        p, q = (value - (value & 256) * 2 for value in (a, b))
        assert row == [a & -a, masked, total, p * q % 2**18, a >> b % 8 & 1, p < q, stored]
        total, stored = total + a * (not reset), memory[b % 8]
        if b & 8:
            memory[a % 8] = a << 27 | b << 18 | b << 9 | a


def test_a_second_clock_is_refused():
    body = "process (a) begin if rising_edge(a) then q <= clk; end if; end process;"
    with pytest.raises(UserError, match=r"cannot run sample: .* rising edge of 'clk'"):
        Engine("sample", design=Written("a : in std_logic; q : out std_logic", "", body))
