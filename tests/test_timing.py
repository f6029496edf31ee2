"""The slow paths of a design whose depths can be counted by eye."""

import pytest

from flexpuzzles.synthesis.mapping import EVERY_WAY, mappings
from flexpuzzles.synthesis.timing import Paths, SlowPath

SAMPLE = """
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
entity sample is
    port (clk, button, key : in std_logic; a : in unsigned(15 downto 0);
          q : out unsigned(3 downto 0));
end;
architecture rtl of sample is
    signal wide : unsigned(15 downto 0);
    signal narrow : unsigned(3 downto 0);
    signal restart, cancel, empty, seen, kept, even, late : std_logic;
begin
    process (clk, cancel) begin
        if cancel = '1' then wide <= (others => '0');
        elsif rising_edge(clk) then wide <= a;
        end if;
    end process;
    process (clk, restart) begin
        if restart = '1' then narrow <= (others => '0');
        elsif rising_edge(clk) then narrow <= a(3 downto 0);
        end if;
    end process;
    empty <= '1' when wide = 0 else '0';
    process (clk) begin
        if rising_edge(clk) then
            restart <= button;
            cancel <= key;
            seen <= empty;
            kept <= not empty or key;
            even <= narrow(0) xor narrow(1) xor narrow(2) xor narrow(3);
            late <= even;
        end if;
    end process;
    q <= seen & kept & even & late;
end;
"""


@pytest.fixture(scope="module")
def paths(tmp_path_factory):
    file = tmp_path_factory.mktemp("timing") / "sample.vhd"
    file.write_text(SAMPLE)
    return Paths(mappings("sample", [file], EVERY_WAY))


def test_each_register_has_the_depth_that_it_needs_and_its_own_name(paths):
    found = paths.between_registers()
    assert [(path.end, path.levels) for path in found] == [("kept", 3), ("seen", 2), ("even", 1)]
    assert found[1] == SlowPath(2, ("wide",), ("empty",), "seen")


def test_a_clear_during_play_starts_a_path_and_the_reset_button_does_not(paths):
    found = [(path.source, path.onward.end, path.levels) for path in paths.from_clears()]
    assert found == [("cancel", "kept", 4), ("cancel", "seen", 3)]


NESTED = "".join(
    f"""
    library ieee;
    use ieee.std_logic_1164.all;
    entity {name} is port (clk : in std_logic; a : in std_logic_vector(2 downto 0);
                           q : out std_logic_vector(2 downto 0)); end;
    architecture rtl of {name} is signal b, c : std_logic_vector(2 downto 0); begin {body} end;
    """
    for name, body in {
        "single": "q <= not a when rising_edge(clk);",
        "twin": "q <= a xor (a(1 downto 0) & '1') when rising_edge(clk);",
        "nest": "alone: entity work.single port map (clk, a, b);"
        "one: entity work.twin port map (clk, b, c); two: entity work.twin port map (clk, c, q);",
    }.items()
)


def test_a_register_goes_by_its_entity_or_if_that_has_copies_by_its_label(tmp_path):
    (tmp_path / "nest.vhd").write_text(NESTED)
    found = Paths(mappings("nest", [tmp_path / "nest.vhd"], EVERY_WAY)).between_registers()
    assert {path.end for path in found} == {"single.q", "one.q", "two.q"}
