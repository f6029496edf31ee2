-- Counts up or down through nine places, as two base-3 digits, and wraps at both ends.
--
-- Generated from rtl_py/sudoku/engine/cursor.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity ninths_counter is
    port (
        clk   : in  std_logic;
        reset : in  std_logic;
        move  : in  std_logic;
        back  : in  std_logic;
        place : out unsigned(3 downto 0)
    );
end entity ninths_counter;

architecture rtl of ninths_counter is

    signal place_i : unsigned(3 downto 0) := (others => '0');

    -- The next base-3 digit, or the one before.
    function turned(trit : unsigned(1 downto 0); back_v : std_logic) return unsigned is
        variable result : unsigned(1 downto 0);
        variable zero : std_logic;
    begin
        result := (others => '0');
        zero := not trit(1) and not trit(0);
        if back_v = '1' then
            result(1) := zero;
            result(0) := trit(1);
        else
            result(1) := trit(0);
            result(0) := zero;
        end if;
        return result;
    end function turned;

begin

    count: process (clk, reset) is
    begin
        if reset = '1' then
            place_i <= (others => '0');
        elsif rising_edge(clk) then
            if move = '1' then
                place_i(1 downto 0) <= turned(place_i(1 downto 0), back);
                if (back = '1' and place_i(1) = '0' and place_i(0) = '0')
                    or (back = '0' and place_i(1) = '1') then
                    place_i(3 downto 2) <= turned(place_i(3 downto 2), back);
                end if;
            end if;
        end if;
    end process count;

    place <= place_i;

end architecture rtl;
