-- One base-3 digit of a counter.
--
-- Generated from rtl_py/sudoku/solver/walker.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity solver_trit is
    port (
        clk    : in  std_logic;
        reset  : in  std_logic;
        clear  : in  std_logic;  -- wins over `count`
        count  : in  std_logic;
        peek   : in  std_logic;
        -- 0, 1 or 2, so the top bit alone says that the next count carries
        value  : out unsigned(1 downto 0);
        peeked : out unsigned(1 downto 0)  -- `value`, or with `peek` the one after it
    );
end entity solver_trit;

architecture rtl of solver_trit is

    signal following : unsigned(1 downto 0) := (others => '0');
    signal value_i : unsigned(1 downto 0) := (others => '0');

begin

    following(1) <= value_i(0);
    following(0) <= '1' when value_i = 0 else '0';

    peeked <= following when peek = '1' else value_i;

    advance: process (clk, reset) is
    begin
        if reset = '1' then
            value_i <= (others => '0');
        elsif rising_edge(clk) then
            if clear = '1' then
                value_i <= (others => '0');
            elsif count = '1' then
                value_i <= following;
            end if;
        end if;
    end process advance;

    value <= value_i;

end architecture rtl;
