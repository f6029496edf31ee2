-- Counts the digits of a mask as far as three, in three levels of LUTs.
--
-- A count that stops at three has two bits, and each is one LUT. So two groups of four digits are
-- counted, then the two counts are added, and the ninth digit joins last.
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

    signal low : unsigned(1 downto 0) := (others => '0');
    signal high : unsigned(1 downto 0) := (others => '0');
    signal total : unsigned(1 downto 0) := (others => '0');

    -- At least two of the three are high.
    function two_of(a : std_logic; b : std_logic; c : std_logic) return std_logic is
    begin
        return (a and b) or (c and (a or b));
    end function two_of;

begin

    low(1) <= '1' when two_of(mask(0), mask(1), mask(2)) = '1'
        or (mask(3) = '1' and mask(2 downto 0) /= 0) else '0';
    low(0) <= '1' when (mask(0) xor mask(1) xor mask(2) xor mask(3)) = '1'
        or mask(3 downto 0) = "1111" else '0';
    high(1) <= '1' when two_of(mask(4), mask(5), mask(6)) = '1'
        or (mask(7) = '1' and mask(6 downto 4) /= 0) else '0';
    high(0) <= '1' when (mask(4) xor mask(5) xor mask(6) xor mask(7)) = '1'
        or mask(7 downto 4) = "1111" else '0';

    add: process (low, high) is
        variable carry : std_logic;
    begin
        carry := low(0) and high(0);
        total(1) <= low(1) or high(1) or carry;
        total(0) <= (low(0) xor high(0)) or two_of(low(1), high(1), carry);
    end process add;

    some <= '1' when total /= 0 or mask(8) = '1' else '0';
    several <= total(1) or (total(0) and mask(8));
    many <= total(1) and (total(0) or mask(8));

end architecture rtl;
