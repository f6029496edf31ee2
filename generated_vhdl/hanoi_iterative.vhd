-- Repeats the one legal move between A and C, A and B, B and C.
--
-- For an even number of discs, the first two pairs change places. It counts no moves.
-- `done` is the clock after `start` or `refused`.
--
-- Generated from rtl_py/hanoi/iterative.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity hanoi_iterative is
    port (
        clk     : in  std_logic;
        reset   : in  std_logic;
        odd     : in  std_logic;  -- the number of discs is odd
        start   : in  std_logic;  -- for one clock, while the solver is idle: work out the next move
        -- for one clock: the offer broke the rule, so offer it the other way round
        refused : in  std_logic;
        done    : out std_logic;  -- for one clock
        source  : out unsigned(1 downto 0);  -- from `done` until the next `start`
        target  : out unsigned(1 downto 0)  -- likewise
    );
end entity hanoi_iterative;

architecture rtl of hanoi_iterative is

    constant LAST_PAIR : integer := 3;
    constant PEG_A : integer := 1;
    constant PEG_B : integer := 2;
    constant PEG_C : integer := 3;

    signal pair : unsigned(1 downto 0) := (others => '0');  -- 1 to LAST_PAIR, once started
    signal backwards : std_logic := '0';
    signal left : unsigned(1 downto 0) := (others => '0');
    signal right : unsigned(1 downto 0) := (others => '0');
    signal done_i : std_logic := '0';

begin

    advance: process (clk, reset) is
    begin
        if reset = '1' then
            backwards <= '0';
            done_i <= '0';
            pair <= to_unsigned(0, 2);
        elsif rising_edge(clk) then
            done_i <= start or refused;
            backwards <= refused or (backwards and not start);
            if start = '1' then
                if pair = LAST_PAIR then
                    pair <= to_unsigned(1, 2);
                else
                    pair <= pair + 1;
                end if;
            end if;
        end if;
    end process advance;

    left <= tern_op((pair = LAST_PAIR), to_unsigned(PEG_B, 2), to_unsigned(PEG_A, 2));
    right <= tern_op(((pair = LAST_PAIR) or (pair(0) = odd)), to_unsigned(PEG_C, 2),
        to_unsigned(PEG_B, 2));

    source <= tern_op((backwards = '1'), right, left);
    target <= tern_op((backwards = '1'), left, right);

    done <= done_i;

end architecture rtl;
