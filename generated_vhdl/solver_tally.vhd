-- Counts each digit's places in a unit as none, one or more. Outputs follow by one clock.
--
-- In a unit with nothing to do, each digit is either placed and nowhere else, or not placed and
-- possible in several cells. So `twice` and `placed` differ in every bit.
--
-- Each bit must fit one LUT, which leaves `twice` a single control, `add`. It borrows the other
-- from `once`, which is emptied when a count ends. Until then, `add` chooses between adding and
-- holding; from then on, between holding and clearing.
--
-- Generated from rtl_py/sudoku/solver/tally.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity solver_tally is
    port (
        clk      : in  std_logic;
        reset    : in  std_logic;
        digits   : in  unsigned(8 downto 0);  -- of the arriving cell
        counting : in  std_logic;  -- count them
        place    : in  std_logic;  -- they are placed in this unit; wins over `forget`
        close    : in  std_logic;  -- the unit's last cell arrives, or the count is given up
        -- from the clock after `close`, for as long as the result is wanted
        hold     : in  std_logic;
        -- the result is no longer wanted; the next unit's first cell may be arriving
        forget   : in  std_logic;
        placed   : out unsigned(8 downto 0);  -- the digits of the fixed cells
        twice    : out unsigned(8 downto 0);  -- the digits that two or more cells hold
        quiet    : out std_logic  -- no single applies to this unit, and nothing is wrong with it
    );
end entity solver_tally;

architecture rtl of solver_tally is

    -- the mask of a blank cell; bit 0 stands for the digit 1
    constant ALL_DIGITS : unsigned(8 downto 0) := "111111111";

    signal once : unsigned(8 downto 0) := (others => '0');
    signal add : std_logic := '0';
    signal placed_i : unsigned(8 downto 0) := (others => '0');
    signal twice_i : unsigned(8 downto 0) := (others => '0');

begin

    add <= hold or (counting and not forget);
    quiet <= '1' when (twice_i xor placed_i) = ALL_DIGITS else '0';

    gather: process (clk, reset) is
    begin
        if reset = '1' then
            once <= (others => '0');
            placed_i <= (others => '0');
            twice_i <= (others => '0');
        elsif rising_edge(clk) then
            for i in 0 to 8 loop
                if close = '1' then
                    once(i) <= '0';
                elsif counting = '1' and hold = '0' and digits(i) = '1' then
                    once(i) <= '1';
                end if;
                placed_i(i) <= (placed_i(i) and not forget) or (place and digits(i));
                if once(i) = '1' then
                    twice_i(i) <= twice_i(i) or (add and digits(i));
                else
                    twice_i(i) <= twice_i(i) and add;
                end if;
            end loop;
        end if;
    end process gather;

    placed <= placed_i;
    twice <= twice_i;

end architecture rtl;
