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

    constant EASY : unsigned(1 downto 0) := (others => '0');
    -- leaves 37 clues, or 38 if the centre was one of the pairs
    constant EASY_PAIRS : unsigned(4 downto 0) := to_unsigned(22, 5);
    constant HARD : unsigned(1 downto 0) := to_unsigned(2, 2);
    constant JOB_NONE : unsigned(3 downto 0) := (others => '0');
    constant JOB_SCRUB : unsigned(3 downto 0) := "0001";  -- * generate: empty every cell
    -- give the first empty cell a random digit that the solver allows; apply singles
    constant JOB_SEED : unsigned(3 downto 0) := "0010";
    -- walk the cursor on to a random clue that has not been tried
    constant JOB_PICK : unsigned(3 downto 0) := "0011";
    -- empty that cell and its mirror image; solve by the level's techniques
    constant JOB_LIFT : unsigned(3 downto 0) := "0100";
    constant JOB_PROVE : unsigned(3 downto 0) := "0101";  -- search on for a second solution
    constant JOB_PUT_BACK : unsigned(3 downto 0) := "0110";  -- restore the pair
    -- solve by the techniques of the level below
    constant JOB_GRADE : unsigned(3 downto 0) := "0111";
    constant NONE : unsigned(2 downto 0) := "010";
    constant SOLVED : unsigned(2 downto 0) := "000";
    constant STUCK : unsigned(2 downto 0) := "001";
    constant UNIQUE : unsigned(2 downto 0) := "110";

    signal lifted : unsigned(4 downto 0) := (others => '0');  -- pairs that are out
    signal enough : std_logic := '0';

begin

    count: process (clk) is
    begin
        if rising_edge(clk) then
            if job = JOB_SCRUB then
                lifted <= (others => '0');
            elsif job_done = '1' and job = JOB_LIFT and verdict = SOLVED then
                lifted <= lifted + 1;
            end if;
            if level = EASY and (lifted and EASY_PAIRS) = EASY_PAIRS then
                enough <= '1';
            else
                enough <= '0';
            end if;
        end if;
    end process count;

    choose: process (job, verdict, gaps, enough, seen, found, level) is
    begin
        case job is
            when JOB_SCRUB =>
                next_job <= JOB_SEED;
            when JOB_SEED =>
                if verdict = NONE then
                    next_job <= JOB_SCRUB;
                elsif gaps = '1' then
                    next_job <= JOB_SEED;
                else
                    next_job <= JOB_PICK;
                end if;
            when JOB_PICK =>
                if enough = '1' or seen = '0' then
                    next_job <= JOB_GRADE;
                elsif found = '1' then
                    next_job <= JOB_LIFT;
                else
                    next_job <= JOB_PICK;
                end if;
            when JOB_LIFT =>
                if verdict /= SOLVED then
                    next_job <= JOB_PUT_BACK;
                elsif level = HARD then
                    next_job <= JOB_PROVE;
                else
                    next_job <= JOB_PICK;
                end if;
            when JOB_PROVE =>
                if verdict = UNIQUE then
                    next_job <= JOB_PICK;
                else
                    next_job <= JOB_PUT_BACK;
                end if;
            when JOB_PUT_BACK =>
                next_job <= JOB_PICK;
            when JOB_GRADE =>
                if enough = '1' or (level /= EASY and verdict = STUCK) then
                    next_job <= JOB_NONE;
                else
                    next_job <= JOB_SCRUB;
                end if;
            when others =>
                next_job <= JOB_NONE;
        end case;
    end process choose;

end architecture rtl;
