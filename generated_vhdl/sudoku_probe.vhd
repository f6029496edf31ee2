-- Asks about one candidate on each clock, which is far smaller than looking at nine at once.
--
-- Asked about all nine digits in turn, it counts them. Asked about random ones until one is
-- possible, it makes a fair choice, or reads out a solved cell.
--
-- Generated from rtl_py/sudoku/engine/probe.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity sudoku_probe is
    port (
        clk        : in  std_logic;
        slot       : in  unsigned(3 downto 0);
        shown      : in  unsigned(3 downto 0);  -- a cell's digit, or 0
        allowed    : out unsigned(8 downto 0);  -- the same as a mask: that digit alone, or all nine
        -- the solver's mask for the cell, from CANDIDATES_SLOT
        candidates : in  unsigned(8 downto 0);
        counting   : in  std_logic;  -- steady for the sweep
        coin       : in  std_logic;  -- a random bit on every clock
        -- 1 to 9. Unless `counting`, it is random, and holds from SCREEN_SLOT
        digit      : out unsigned(3 downto 0);
        possible   : out std_logic;  -- one clock after `digit`: it is among the candidates
        -- with `counting`: how many candidates there are, from DECIDE_SLOT
        count      : out unsigned(3 downto 0)
    );
end entity sudoku_probe;

architecture rtl of sudoku_probe is

    constant DIGIT_STANDS_BIT : natural := 3;
    constant FIRST_SLOT : unsigned(3 downto 0) := (others => '0');
    constant FIRST_COUNTING_SLOT : natural := 3;
    constant LAST_COUNTING_SLOT : unsigned(3 downto 0) := to_unsigned(11, 4);

    signal in_window : std_logic := '0';
    signal by_digit : unsigned(15 downto 0) := (others => '0');
    signal digit_i : unsigned(3 downto 0) := "0001";
    signal possible_i : std_logic := '0';
    signal count_i : unsigned(3 downto 0) := (others => '0');

begin

    expand: process (shown) is
    begin
        for i in 0 to 8 loop
            if shown = 0 or shown = i + 1 then
                allowed(i) <= '1';
            else
                allowed(i) <= '0';
            end if;
        end loop;
    end process expand;

    -- The places of digits that never occur repeat their neighbours, which costs least.
    by_digit <= candidates(8 downto 7) & candidates(8 downto 7) & candidates(8 downto 7)
        & candidates(8 downto 7) & candidates(6 downto 0) & candidates(0);

    ask: process (clk) is
    begin
        if rising_edge(clk) then
            possible_i <= by_digit(to_integer(digit_i));
            if counting = '1' or (coin = '1' and slot(DIGIT_STANDS_BIT) = '0') then
                if digit_i(3) = '1' and digit_i(0) = '1' then
                    digit_i <= to_unsigned(1, 4);
                else
                    digit_i <= digit_i + 1;
                end if;
            end if;
            if slot >= FIRST_COUNTING_SLOT - 1 and slot < LAST_COUNTING_SLOT then
                in_window <= '1';
            else
                in_window <= '0';
            end if;
            if slot = FIRST_SLOT then
                count_i <= (others => '0');
            elsif in_window = '1' and possible_i = '1' then
                count_i <= count_i + 1;
            end if;
        end if;
    end process ask;

    digit <= digit_i;
    possible <= possible_i;
    count <= count_i;

end architecture rtl;
