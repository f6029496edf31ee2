-- One wheel of a counter. `carry` is high for the clock after it wraps.
--
-- Generated from rtl_py/sudoku/extras/score.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity wheel_of_60 is
    port (
        clk   : in  std_logic;
        reset : in  std_logic;
        turn  : in  std_logic;
        value : out unsigned(5 downto 0);
        carry : out std_logic
    );
end entity wheel_of_60;

architecture rtl of wheel_of_60 is

    constant LAST : unsigned(5 downto 0) := to_unsigned(59, 6);

    signal value_i : unsigned(5 downto 0) := (others => '0');
    signal carry_i : std_logic := '0';

begin

    count: process (clk, reset) is
    begin
        if reset = '1' then
            carry_i <= '0';
            value_i <= (others => '0');
        elsif rising_edge(clk) then
            if turn = '1' and value_i = LAST then
                carry_i <= '1';
            else
                carry_i <= '0';
            end if;
            if turn = '1' then
                if value_i = LAST then
                    value_i <= (others => '0');
                else
                    value_i <= value_i + 1;
                end if;
            end if;
        end if;
    end process count;

    value <= value_i;
    carry <= carry_i;

end architecture rtl;
