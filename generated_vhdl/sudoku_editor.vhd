-- Decides whether the job changes the cell that the sweep is on, and what to.
--
-- Generated from rtl_py/sudoku/engine/editor.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_editor is
    port (
        clk       : in  std_logic;
        job       : in  unsigned(3 downto 0);  -- from the clock after `start` or `job_done`
        -- from the game: an own puzzle is being typed, so clues may change too
        drafting  : in  std_logic;
        typed     : in  unsigned(3 downto 0);  -- the digit for JOB_TYPE
        -- the inputs below are steady for the clock before this, and with it
        decide    : in  std_logic;
        -- the sweep is on the cursor's cell; one clock after its address
        at_cursor : in  std_logic;
        at_mirror : in  std_logic;  -- likewise: on the cursor's cell after a half turn of the board
        found     : in  std_logic;  -- this sweep has already written a cell
        solution  : in  unsigned(3 downto 0);  -- the word's upper half, straight from the RAM
        empty     : in  std_logic;
        locked    : in  std_logic;  -- a clue, or revealed
        revealed  : in  std_logic;
        -- 1 to 9. Unless `counting`, it is random, and holds from SCREEN_SLOT
        digit     : in  unsigned(3 downto 0);
        possible  : in  std_logic;  -- one clock after `digit`: it is among the candidates
        -- with `decide`: the job wants a digit, and this one will not do
        retry     : out std_logic;
        write     : out std_logic;  -- only with `decide`
        data      : out unsigned(7 downto 0)
    );
end entity sudoku_editor;

architecture rtl of sudoku_editor is

    constant ENTRY_EMPTY : integer := 0;
    constant ENTRY_CLUE : integer := 12;
    constant ENTRY_UNTRIED_CLUE : integer := 13;
    constant ENTRY_REVEALED : integer := 14;
    constant JOB_SCRUB : integer := 1;
    constant JOB_SEED : integer := 2;
    constant JOB_LIFT : integer := 4;
    constant JOB_PUT_BACK : integer := 6;
    constant JOB_KEEP : integer := 9;
    constant JOB_TYPE : integer := 12;
    constant JOB_REVEAL : integer := 13;
    constant JOB_FILL_IN : integer := 14;
    constant JOB_CLEAR : integer := 15;

    signal chosen : std_logic := '0';
    signal wants_digit : std_logic := '0';
    signal retry_i : std_logic := '0';

begin

    choose: process (clk) is
    begin
        if rising_edge(clk) then
            wants_digit <= stdl(job = JOB_SEED) or stdl(job = JOB_KEEP);
            if (job = JOB_SCRUB) or (job = JOB_KEEP) then
                chosen <= '1';
            elsif job = JOB_SEED then
                chosen <= empty and not found;
            elsif (job = JOB_LIFT) or (job = JOB_PUT_BACK) then
                chosen <= at_cursor or at_mirror;
            elsif (job = JOB_TYPE) or (job = JOB_REVEAL) then
                chosen <= at_cursor and (drafting or not locked);
            elsif (job = JOB_CLEAR) or (job = JOB_FILL_IN) then
                chosen <= drafting or not locked or revealed;
            else
                chosen <= '0';
            end if;
        end if;
    end process choose;

    compose: process (chosen, decide, digit, empty, job, possible, retry_i, solution, typed,
        wants_digit) is
    begin
        retry_i <= chosen and wants_digit and not possible;
        write <= decide and chosen and not retry_i;
        if wants_digit = '1' then
            data(7 downto 4) <= digit;
        else
            data(7 downto 4) <= solution;
        end if;
        if job = JOB_TYPE then
            data(3 downto 0) <= typed;
        elsif job = JOB_SEED then
            data(3 downto 0) <= to_unsigned(ENTRY_UNTRIED_CLUE, 4);
        elsif (job = JOB_PUT_BACK) or ((job = JOB_KEEP) and (empty = '0')) then
            data(3 downto 0) <= to_unsigned(ENTRY_CLUE, 4);
        elsif (job = JOB_REVEAL) or (job = JOB_FILL_IN) then
            data(3 downto 0) <= to_unsigned(ENTRY_REVEALED, 4);
        else
            data(3 downto 0) <= to_unsigned(ENTRY_EMPTY, 4);
        end if;
    end process compose;

    retry <= retry_i;

end architecture rtl;
