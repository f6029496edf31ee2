-- Adds one in a single turn, so all its digits share one small adder.
--
-- Generated from rtl_py/hanoi/odometer.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity ternary_odometer is
    port (
        clk    : in  std_logic;
        reset  : in  std_logic;  -- back to zero
        -- counts every clock, and wraps; n bits make a counter of 2 ** n digits
        place  : in  unsigned(2 downto 0);
        start  : in  std_logic;  -- for one clock, while not `busy`: add one
        busy   : out std_logic;
        -- for one clock, as the digit that goes up passes; not when the count wraps
        rising : out std_logic;
        -- the one in `place`, with the units in place 0; as it was before this turn
        digit  : out unsigned(1 downto 0)
    );
end entity ternary_odometer;

architecture rtl of ternary_odometer is

    constant TOP_DIGIT : unsigned(1 downto 0) := to_unsigned(2, 2);
    constant LAST_PLACE : unsigned(2 downto 0) := to_unsigned(7, 3);

    signal ring : unsigned(15 downto 0) := (others => '0');
    signal entering : unsigned(1 downto 0) := (others => '0');
    signal waiting : std_logic := '0';
    signal carry : std_logic := '0';
    signal rising_i : std_logic := '0';
    signal digit_i : unsigned(1 downto 0) := (others => '0');

begin

    digit_i <= ring(1 downto 0);
    busy <= waiting or carry;

    rising_i <= '1' when carry = '1' and digit_i /= TOP_DIGIT else '0';
    entering <= digit_i when carry = '0' else
                (others => '0') when digit_i = TOP_DIGIT else
                digit_i + 1;

    circulate: process (clk, reset) is
    begin
        if reset = '1' then
            ring <= (others => '0');
            waiting <= '0';
            carry <= '0';
        elsif rising_edge(clk) then
            ring <= entering & ring(15 downto 2);
            if start = '1' or (waiting = '1' and place /= LAST_PLACE) then
                waiting <= '1';
            else
                waiting <= '0';
            end if;
            if place = LAST_PLACE then
                carry <= waiting;
            elsif rising_i = '1' then
                carry <= '0';
            end if;
        end if;
    end process circulate;

    rising <= rising_i;
    digit <= digit_i;

end architecture rtl;
