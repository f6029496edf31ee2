-- The largest disc must go home. While a disc is not at its goal, the next smaller one must
-- get out of its way, to the third peg. Once it is, the next one must join it.
--
-- Generated from rtl_py/hanoi/adviser.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity hanoi_goal is
    port (
        clk  : in  std_logic;
        slot : in  unsigned(2 downto 0);
        peg  : in  unsigned(1 downto 0);  -- from the tower
        home : in  unsigned(1 downto 0);  -- the peg on which the whole tower is to stand
        -- the peg that the passing disc must reach, on the shortest way there
        goal : out unsigned(1 downto 0)
    );
end entity hanoi_goal;

architecture rtl of hanoi_goal is

    constant LAST_SLOT : unsigned(2 downto 0) := to_unsigned(7, 3);

    signal goal_i : unsigned(1 downto 0) := (others => '0');

begin

    follow: process (clk) is
    begin
        if rising_edge(clk) then
            if slot = LAST_SLOT then
                goal_i <= home;
            elsif peg /= goal_i then
                goal_i <= peg xor goal_i;
            end if;
        end if;
    end process follow;

    goal <= goal_i;

end architecture rtl;
