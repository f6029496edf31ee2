-- Counts the guesses that could still be taken back. This and the stamps replace a stack.
--
-- A guess counts from two clocks after `branch`, or from the end of `undoing` if it is a retry.
--
-- Generated from rtl_py/sudoku/solver/search.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity solver_depth is
    port (
        clk       : in  std_logic;
        reset     : in  std_logic;
        clear     : in  std_logic;  -- a new puzzle
        -- a guess is being written that has other digits to fall back on
        branch    : in  std_logic;
        -- the newest guess has failed; the walker starts again at the first row
        back      : in  std_logic;
        past_rows : in  std_logic;  -- the walker has left the rows
        depth     : out unsigned(5 downto 0);  -- how many; one less in the clock after a failure
        at_root   : out std_logic;  -- none does
        -- from the clock after a failure until the walker has left the rows
        undoing   : out std_logic;
        -- `depth` has reached 16 in this puzzle, which a well-set one hardly does
        deep      : out std_logic
    );
end entity solver_depth;

architecture rtl of solver_depth is

    signal pending : std_logic := '0';
    signal depth_i : unsigned(5 downto 0) := (others => '0');
    signal at_root_i : std_logic := '0';
    signal undoing_i : std_logic := '0';
    signal deep_i : std_logic := '0';

begin

    at_root_i <= '1' when depth_i = 0 else '0';

    count: process (clk, reset) is
        variable flip : std_logic;
    begin
        if reset = '1' then
            depth_i <= (others => '0');
            pending <= '0';
            undoing_i <= '0';
            deep_i <= '0';
        elsif rising_edge(clk) then
            -- Up or down by one: a bit flips if all below it are ones, or going back, zeros.
            flip := back or (pending and not undoing_i);
            for i in 0 to 5 loop
                depth_i(i) <= (depth_i(i) and not clear) xor flip;
                flip := flip and (depth_i(i) xor back);
            end loop;
            pending <= branch or (pending and undoing_i);
            if back = '1' then
                undoing_i <= not at_root_i;
            elsif past_rows = '1' then
                undoing_i <= '0';
            end if;
            deep_i <= (deep_i or depth_i(4)) and not clear;
        end if;
    end process count;

    depth <= depth_i;
    at_root <= at_root_i;
    undoing <= undoing_i;
    deep <= deep_i;

end architecture rtl;
