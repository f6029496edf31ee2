-- Fills a grid at random, then takes out clues for as long as the level can do without them.
--
-- The grid grows a cell at a time, by digits that the solver still allows; a dead end starts it
-- again. Then each of the 41 symmetric pairs is tried once, in random order, and stays out if the
-- level's techniques still finish the puzzle. To finish without a guess is to be unique, so only
-- a search needs a proof. A puzzle that the level below can finish is thrown away.
--
-- Hard may search in the course edition. In the full one it has pairs, and never guesses.
--
-- Generated from rtl_py/sudoku/engine/generator.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_generator is
    port (
        clk      : in  std_logic;
        job      : in  unsigned(3 downto 0);  -- from the clock after `start` or `job_done`
        -- for one clock, from the sweeper: all that the job found is valid
        job_done : in  std_logic;
        level    : in  unsigned(1 downto 0);  -- of a new puzzle; from the game
        verdict  : in  unsigned(2 downto 0);  -- the solver's, with `job_done`
        seen     : in  std_logic;  -- some cell is of the kind that the job seeks
        -- the cursor has stopped on one; or, in other jobs, a cell was written
        found    : in  std_logic;
        gaps     : in  std_logic;  -- some cell is empty
        -- valid with `job_done`; JOB_NONE after the last, and for others' jobs
        next_job : out unsigned(3 downto 0)
    );
end entity sudoku_generator;

architecture rtl of sudoku_generator is

    constant EASY : integer := 0;
    constant EASY_PAIRS : integer := 22;
    constant HARD : integer := 2;
    constant JOB_NONE : integer := 0;
    constant JOB_SCRUB : integer := 1;
    constant JOB_SEED : integer := 2;
    constant JOB_PICK : integer := 3;
    constant JOB_LIFT : integer := 4;
    constant JOB_PROVE : integer := 5;
    constant JOB_PUT_BACK : integer := 6;
    constant JOB_GRADE : integer := 7;
    constant NONE : integer := 2;
    constant SOLVED : integer := 0;
    constant STUCK : integer := 1;
    constant UNIQUE : integer := 6;

    signal lifted : unsigned(4 downto 0) := (others => '0');  -- pairs that are out
    signal enough : std_logic := '0';

begin

    count: process (clk) is
    begin
        if rising_edge(clk) then
            if job = JOB_SCRUB then
                lifted <= to_unsigned(0, 5);
            elsif (job_done = '1') and (job = JOB_LIFT) and (verdict = SOLVED) then
                lifted <= lifted + 1;
            end if;
            enough <= stdl(level = EASY)
                and stdl((lifted and to_unsigned(EASY_PAIRS, 5)) = EASY_PAIRS);
        end if;
    end process count;

    choose: process (enough, found, gaps, job, level, seen, verdict) is
    begin
        case to_integer(job) is
            when JOB_SCRUB =>
                next_job <= to_unsigned(JOB_SEED, 4);
            when JOB_SEED =>
                if verdict = NONE then
                    next_job <= to_unsigned(JOB_SCRUB, 4);
                elsif gaps = '1' then
                    next_job <= to_unsigned(JOB_SEED, 4);
                else
                    next_job <= to_unsigned(JOB_PICK, 4);
                end if;
            when JOB_PICK =>
                if (enough = '1') or (seen = '0') then
                    next_job <= to_unsigned(JOB_GRADE, 4);
                elsif found = '1' then
                    next_job <= to_unsigned(JOB_LIFT, 4);
                else
                    next_job <= to_unsigned(JOB_PICK, 4);
                end if;
            when JOB_LIFT =>
                if verdict /= SOLVED then
                    next_job <= to_unsigned(JOB_PUT_BACK, 4);
                elsif level = HARD then
                    next_job <= to_unsigned(JOB_PROVE, 4);
                else
                    next_job <= to_unsigned(JOB_PICK, 4);
                end if;
            when JOB_PROVE =>
                if verdict = UNIQUE then
                    next_job <= to_unsigned(JOB_PICK, 4);
                else
                    next_job <= to_unsigned(JOB_PUT_BACK, 4);
                end if;
            when JOB_PUT_BACK =>
                next_job <= to_unsigned(JOB_PICK, 4);
            when JOB_GRADE =>
                if (enough = '1') or ((level /= EASY) and (verdict = STUCK)) then
                    next_job <= to_unsigned(JOB_NONE, 4);
                else
                    next_job <= to_unsigned(JOB_SCRUB, 4);
                end if;
            when others =>
                next_job <= to_unsigned(JOB_NONE, 4);
        end case;
    end process choose;

end architecture rtl;
