-- A sweep for pairs is nine rounds of the 27 units, with one position as the pivot in each.
--
-- Generated from rtl_py/sudoku/solver/pairs.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity solver_pivot is
    port (
        clk         : in  std_logic;
        reset       : in  std_logic;
        begin_sweep : in  std_logic;  -- held until `turn`
        in_boxes    : in  std_logic;  -- the walker is
        arriving    : in  std_logic;
        rewind      : in  std_logic;
        halt        : in  std_logic;  -- the walker's, which includes `turn`
        pairing     : out std_logic;  -- a sweep is under way, from the clock after its first `turn`
        turn        : out std_logic;  -- for one clock, before and after each round: halt the walker
        at_pivot    : out std_logic  -- with `arriving`: this cell is the pivot
    );
end entity solver_pivot;

architecture rtl of solver_pivot is

    signal pivot_low : unsigned(1 downto 0) := (others => '0');
    signal pivot_high : unsigned(1 downto 0) := (others => '0');
    signal arrival_low : unsigned(1 downto 0) := (others => '0');
    signal arrival_high : unsigned(1 downto 0) := (others => '0');
    signal next_pivot : std_logic := '0';
    signal next_pivot_high : std_logic := '0';
    signal next_arrival_high : std_logic := '0';
    signal dropped : std_logic := '0';
    signal was_in_boxes : std_logic := '0';
    signal pairing_i : std_logic := '0';
    signal turn_i : std_logic := '0';

begin

    pivot_low_trit: entity work.solver_trit
        port map (
            clk    => clk,
            reset  => reset,
            clear  => '0',
            count  => next_pivot,
            peek   => '0',
            value  => pivot_low,
            peeked => open
        );

    pivot_high_trit: entity work.solver_trit
        port map (
            clk    => clk,
            reset  => reset,
            clear  => '0',
            count  => next_pivot_high,
            peek   => '0',
            value  => pivot_high,
            peeked => open
        );

    arrival_low_trit: entity work.solver_trit
        port map (
            clk    => clk,
            reset  => reset,
            clear  => dropped,
            count  => arriving,
            peek   => '0',
            value  => arrival_low,
            peeked => open
        );

    arrival_high_trit: entity work.solver_trit
        port map (
            clk    => clk,
            reset  => reset,
            clear  => dropped,
            count  => next_arrival_high,
            peek   => '0',
            value  => arrival_high,
            peeked => open
        );

    next_pivot <= turn_i and pairing_i;
    next_pivot_high <= turn_i and pivot_low(1);
    next_arrival_high <= arriving and arrival_low(1);
    dropped <= halt or rewind;
    at_pivot <= '1' when pairing_i = '1' and arrival_low = pivot_low and arrival_high = pivot_high
        else '0';

    advance: process (clk, reset) is
    begin
        if reset = '1' then
            was_in_boxes <= '0';
            turn_i <= '0';
            pairing_i <= '0';
        elsif rising_edge(clk) then
            was_in_boxes <= pairing_i and in_boxes;
            turn_i <= not turn_i and (begin_sweep or (was_in_boxes and not in_boxes));
            if turn_i = '1' then
                pairing_i <= not (pivot_low(1) and pivot_high(1));
            end if;
        end if;
    end process advance;

    pairing <= pairing_i;
    turn <= turn_i;

end architecture rtl;
