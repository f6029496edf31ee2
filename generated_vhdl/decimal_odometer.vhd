-- Adds one in a single turn, so all its digits share one small adder.
--
-- Generated from rtl_py/hanoi/odometer.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity decimal_odometer is
    port (
        clk    : in  std_logic;
        reset  : in  std_logic;  -- back to zero
        -- counts every clock, and wraps; n bits make a counter of 2 ** n digits
        place  : in  unsigned(1 downto 0);
        start  : in  std_logic;  -- for one clock, while not `busy`: add one
        busy   : out std_logic;
        -- for one clock, as the digit that goes up passes; not when the count wraps
        rising : out std_logic;
        -- the one in `place`, with the units in place 0; as it was before this turn
        digit  : out unsigned(3 downto 0)
    );
end entity decimal_odometer;

architecture rtl of decimal_odometer is

    constant DIGIT_BITS : integer := 4;
    constant RING_BITS : integer := 16;
    constant TOP_DIGIT : integer := 9;
    constant LARGEST : integer := 39321;
    constant LAST_PLACE : integer := 3;

    signal ring : unsigned(15 downto 0) := (others => '0');
    signal entering : unsigned(3 downto 0) := (others => '0');
    signal carry : std_logic := '0';
    signal waiting : std_logic := '0';
    signal rising_i : std_logic := '0';
    signal digit_i : unsigned(3 downto 0) := (others => '0');

begin

    digit_i <= ring(DIGIT_BITS-1 downto 0);
    busy <= waiting or carry;

    add: process (carry, digit_i) is
    begin
        rising_i <= carry and stdl(digit_i /= TOP_DIGIT);
        if carry = '0' then
            entering <= digit_i;
        elsif digit_i = TOP_DIGIT then
            entering <= to_unsigned(0, 4);
        else
            entering <= digit_i + 1;
        end if;
    end process add;

    circulate: process (clk, reset) is
    begin
        if reset = '1' then
            carry <= '0';
            ring <= to_unsigned(0, 16);
            waiting <= '0';
        elsif rising_edge(clk) then
            ring <= unsigned'(entering & ring(RING_BITS-1 downto DIGIT_BITS));
            waiting <= start or (waiting and stdl(place /= LAST_PLACE));
            if place = LAST_PLACE then
                carry <= waiting;
                -- However far the ring has turned, only the largest value has all of these bits
                -- set.
                if (ring and to_unsigned(LARGEST, 16)) = LARGEST then
                    carry <= '0';
                end if;
            elsif rising_i = '1' then
                carry <= '0';
            end if;
        end if;
    end process circulate;

    rising <= rising_i;
    digit <= digit_i;

end architecture rtl;
