-- Counts the digits of a mask as far as three, with no adder.
--
-- Generated from rtl_py/sudoku/solver/cell.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity solver_count is
    port (
        mask    : in  unsigned(8 downto 0);
        some    : out std_logic;  -- at least one digit
        several : out std_logic;  -- at least two
        many    : out std_logic  -- at least three
    );
end entity solver_count;

architecture rtl of solver_count is

begin

    count: process (mask) is
        variable one: std_logic;
        variable two: std_logic;
        variable three: std_logic;
    begin
        one := '0';
        two := '0';
        three := '0';
        for i in 0 to 8 loop
            three := three or (two and stdl(mask(i) = '1'));
            two := two or (one and stdl(mask(i) = '1'));
            one := one or stdl(mask(i) = '1');
        end loop;
        some <= one;
        several <= two;
        many <= three;
    end process count;

end architecture rtl;
