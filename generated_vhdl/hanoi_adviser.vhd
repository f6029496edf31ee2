-- The first move of the shortest way to C takes the smallest disc that is not at its goal.
--
-- Generated from rtl_py/hanoi/adviser.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity hanoi_adviser is
    port (
        clk    : in  std_logic;
        slot   : in  unsigned(2 downto 0);
        peg    : in  unsigned(1 downto 0);  -- from the tower
        -- NO_PEG if the tower stands on C; for the last whole turn, from slot 1
        source : out unsigned(1 downto 0);
        target : out unsigned(1 downto 0)  -- likewise
    );
end entity hanoi_adviser;

architecture rtl of hanoi_adviser is

    constant NO_PEG : unsigned(1 downto 0) := (others => '0');
    constant FIRST_SLOT : unsigned(2 downto 0) := (others => '0');

    signal goal : unsigned(1 downto 0) := (others => '0');
    signal latest_source : unsigned(1 downto 0) := (others => '0');
    signal latest_target : unsigned(1 downto 0) := (others => '0');
    signal source_i : unsigned(1 downto 0) := (others => '0');
    signal target_i : unsigned(1 downto 0) := (others => '0');

begin

    hanoi_goal: entity work.hanoi_goal
        port map (
            clk  => clk,
            slot => slot,
            peg  => peg,
            home => "11",
            goal => goal
        );

    advise: process (clk) is
    begin
        if rising_edge(clk) then
            if slot = FIRST_SLOT then
                source_i <= latest_source;
                target_i <= latest_target;
                latest_source <= NO_PEG;
            end if;
            if peg /= NO_PEG and peg /= goal then
                latest_source <= peg;
                latest_target <= goal;
            end if;
        end if;
    end process advise;

    source <= source_i;
    target <= target_i;

end architecture rtl;
