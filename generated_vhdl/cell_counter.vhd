-- Steps through the 81 cells in reading order, and wraps.
--
-- Generated from rtl_py/sudoku/extras/scanner.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity cell_counter is
    port (
        clk     : in  std_logic;
        reset   : in  std_logic;
        step    : in  std_logic;
        address : out unsigned(7 downto 0);
        last    : out std_logic
    );
end entity cell_counter;

architecture rtl of cell_counter is

    signal down : unsigned(3 downto 0) := (others => '0');
    signal across : unsigned(3 downto 0) := (others => '0');
    signal row_done : std_logic := '0';

begin

    across_counter: entity work.ninths_counter
        port map (
            clk   => clk,
            reset => reset,
            move  => step,
            back  => '0',
            place => across
        );

    down_counter: entity work.ninths_counter
        port map (
            clk   => clk,
            reset => reset,
            move  => row_done,
            back  => '0',
            place => down
        );

    row_done <= step and across(3) and across(1);
    address <= down & across;
    last <= down(3) and down(1) and across(3) and across(1);

end architecture rtl;
