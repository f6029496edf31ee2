-- Walks the cursor to a cell that the job seeks, and notes whether the board is full and right.
--
-- When the sweep reaches the cursor on a cell that will not do, it takes the cursor along. So the
-- cursor needs no way to be loaded. If it runs off the end, the next sweep picks it up at the top.
--
-- Generated from rtl_py/sudoku/engine/seeker.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity sudoku_seeker is
    port (
        clk          : in  std_logic;
        job          : in  unsigned(3 downto 0);
        opening      : in  std_logic;  -- before the first cell
        -- in STEP_SLOT: it has been read back, and the sweep moves on
        step         : in  std_logic;
        write        : in  std_logic;  -- the editor changes the cell
        at_cursor    : in  std_logic;
        empty        : in  std_logic;
        -- a clue that the generator has yet to try the puzzle without
        untried      : in  std_logic;
        mistaken     : in  std_logic;  -- the player's digit is not the solution's
        worth_a_hint : in  std_logic;  -- like the word, valid with `step` and the clock before
        lucky        : in  std_logic;  -- high on a few clocks, at random
        walk         : out std_logic;  -- with `step`: move the cursor to the next cell
        seen         : out std_logic;  -- some cell is of the kind that the job seeks
        -- the cursor has stopped on one; or, in other jobs, a cell was written
        found        : out std_logic;
        gaps         : out std_logic;  -- some cell is empty
        mistakes     : out std_logic  -- some digit is wrong
    );
end entity sudoku_seeker;

architecture rtl of sudoku_seeker is

    -- walk the cursor on to a random clue that has not been tried
    constant JOB_PICK : unsigned(3 downto 0) := to_unsigned(3, 4);
    -- walk the cursor on to a cell worth a thought
    constant JOB_POINT : unsigned(3 downto 0) := to_unsigned(11, 4);

    signal seeking : std_logic := '0';
    signal wanted : std_logic := '0';
    signal taken : std_logic := '0';
    signal seen_i : std_logic := '0';
    signal found_i : std_logic := '0';
    signal gaps_i : std_logic := '0';
    signal mistakes_i : std_logic := '0';

begin

    seeking <= '1' when job = JOB_PICK or job = JOB_POINT else '0';
    taken <= '1' when wanted = '1' and (lucky = '1' or job = JOB_POINT) else '0';
    walk <= step and seeking and at_cursor and not taken;

    note: process (clk) is
    begin
        if rising_edge(clk) then
            if job = JOB_POINT then
                wanted <= worth_a_hint;
            else
                wanted <= untried;
            end if;
            if opening = '1' then
                seen_i <= '0';
                found_i <= '0';
            else
                seen_i <= seen_i or (step and wanted);
                found_i <= found_i or write or (step and seeking and at_cursor and taken);
            end if;
            -- A seek changes nothing, and a hint needs to know of mistakes while it seeks.
            if opening = '1' and seeking = '0' then
                gaps_i <= '0';
                mistakes_i <= '0';
            elsif step = '1' then
                gaps_i <= gaps_i or empty;
                mistakes_i <= mistakes_i or mistaken;
            end if;
        end if;
    end process note;

    seen <= seen_i;
    found <= found_i;
    gaps <= gaps_i;
    mistakes <= mistakes_i;

end architecture rtl;
