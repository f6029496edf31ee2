-- Counts the digits of a mask as far as three, in three levels of LUTs.
--
-- Each group of three digits is added up to a sum bit, worth one, and a carry, worth two.
--
-- Generated from rtl_py/sudoku/solver/cell.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity solver_count is
    port (
        mask    : in  unsigned(8 downto 0);
        some    : out std_logic;  -- at least one digit
        several : out std_logic;  -- at least two
        many    : out std_logic  -- at least three
    );
end entity solver_count;

architecture rtl of solver_count is

    signal sums : unsigned(2 downto 0) := (others => '0');
    signal carries : unsigned(2 downto 0) := (others => '0');

    -- At least two of the three are high.
    function two_of(a : std_logic; b : std_logic; c : std_logic) return std_logic is
    begin
        return (a and b) or (c and (a or b));
    end function two_of;

begin

    add: process (mask) is
    begin
        for i in 0 to 2 loop
            sums(i) <= mask(3 * i) xor mask(3 * i + 1) xor mask(3 * i + 2);
            carries(i) <= two_of(mask(3 * i), mask(3 * i + 1), mask(3 * i + 2));
        end loop;
    end process add;

    count: process (mask, carries, sums) is
        variable four : std_logic;
    begin
        if mask /= 0 then
            some <= '1';
        else
            some <= '0';
        end if;
        if carries /= 0 or two_of(sums(0), sums(1), sums(2)) = '1' then
            several <= '1';
        else
            several <= '0';
        end if;
        four := two_of(carries(0), carries(1), carries(2));
        if four = '1' or (carries /= 0 and sums /= 0) or sums = "111" then
            many <= '1';
        else
            many <= '0';
        end if;
    end process count;

end architecture rtl;
