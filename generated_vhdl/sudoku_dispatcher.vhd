-- Runs a chain of jobs to its end, and sets the solver, the probe and the cursor for each.
--
-- What it asks of the solver and the cursor follows one clock after `job`.
--
-- Generated from rtl_py/sudoku/engine/dispatcher.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_dispatcher is
    port (
        clk           : in  std_logic;
        reset         : in  std_logic;
        start         : in  std_logic;  -- for one clock: run a chain of jobs
        first_job     : in  unsigned(3 downto 0);  -- with `start`; see jobs.py
        level         : in  unsigned(1 downto 0);  -- of a new puzzle; from the game
        -- from the game: an own puzzle is being typed, so clues may change too
        drafting      : in  std_logic;
        -- for one clock, from the sweeper: all that the job found is valid
        job_done      : in  std_logic;
        -- with `job_done`: the generator's choice, or JOB_NONE
        generator_job : in  unsigned(3 downto 0);
        hint_job      : in  unsigned(3 downto 0);  -- likewise the hint's
        -- SOLVED, STUCK, NONE, UNIQUE or MULTIPLE; until the next start or load
        verdict       : in  unsigned(2 downto 0);
        at_end        : in  std_logic;  -- the cursor is on the last cell
        seek_walk     : in  std_logic;  -- the seeker's wish for `walk`
        job           : out unsigned(3 downto 0);  -- from the clock after `start` or `job_done`
        effort        : out unsigned(1 downto 0);  -- ONE_STEP, NAKED, SINGLES or SEARCH
        counting      : out std_logic;  -- for the probe
        home          : out std_logic;  -- to the top left; straight from a register
        walk          : out std_logic;  -- to the next cell in reading order; never with `move`
        busy          : out std_logic;  -- from the clock after `start`
        done          : out std_logic  -- for one clock, as `busy` falls
    );
end entity sudoku_dispatcher;

architecture rtl of sudoku_dispatcher is

    constant EASY : integer := 0;
    constant HARD : integer := 2;
    constant JOB_NONE : integer := 0;
    constant JOB_SEED : integer := 2;
    constant JOB_LIFT : integer := 4;
    constant JOB_GRADE : integer := 7;
    constant JOB_SEARCH : integer := 8;
    constant JOB_KEEP : integer := 9;
    constant JOB_DEDUCE : integer := 10;
    constant JOB_POINT : integer := 11;
    constant JOB_TYPE : integer := 12;
    constant JOB_CLEAR : integer := 15;
    constant MEDIUM : integer := 1;
    constant NAKED : integer := 1;
    constant SEARCH : integer := 3;
    constant SINGLES : integer := 2;
    constant SOLVED : integer := 0;
    constant ONE_STEP : integer := 0;

    signal next_job : unsigned(3 downto 0) := (others => '0');
    signal job_i : unsigned(3 downto 0) := (others => '0');
    signal effort_i : unsigned(1 downto 0) := (others => '0');
    signal home_i : std_logic := '0';
    signal walk_i : std_logic := '0';
    signal busy_i : std_logic := '0';
    signal done_i : std_logic := '0';

begin

    follow: process (generator_job, hint_job, job_i, verdict) is
    begin
        if (job_i = JOB_SEARCH) and (verdict = SOLVED) then
            next_job <= to_unsigned(JOB_KEEP, 4);
        else
            next_job <= generator_job or hint_job;
        end if;
        counting <= stdl(job_i = JOB_POINT);
    end process follow;

    advance: process (clk, reset) is
    begin
        if reset = '1' then
            busy_i <= '0';
            done_i <= '0';
            job_i <= to_unsigned(0, 4);
        elsif rising_edge(clk) then
            if start = '1' then
                job_i <= first_job;
            elsif job_done = '1' then
                job_i <= next_job;
            end if;
            busy_i <= start or stdl(job_i /= JOB_NONE);
            done_i <= busy_i and stdl(job_i = JOB_NONE);
        end if;
    end process advance;

    prepare: process (clk) is
        variable lifting: std_logic;
        variable grading: std_logic;
        variable typed_in: std_logic;
    begin
        if rising_edge(clk) then
            lifting := stdl(job_i = JOB_LIFT);
            grading := stdl(job_i = JOB_GRADE);
            typed_in := job_done and stdl(job_i = JOB_TYPE);
            walk_i <= seek_walk or (typed_in and drafting and not at_end);
            home_i <= grading or stdl(job_i = JOB_CLEAR);
            if job_i = JOB_DEDUCE then
                effort_i <= to_unsigned(ONE_STEP, 2);
            elsif ((lifting = '1') and (level = EASY)) or ((grading = '1') and (level /= HARD)) then
                effort_i <= to_unsigned(NAKED, 2);
            elsif (job_i = JOB_SEED) or (grading = '1')
                or ((lifting = '1') and (level = MEDIUM)) then
                effort_i <= to_unsigned(SINGLES, 2);
            else
                effort_i <= to_unsigned(SEARCH, 2);
            end if;
        end if;
    end process prepare;

    job <= job_i;
    effort <= effort_i;
    home <= home_i;
    walk <= walk_i;
    busy <= busy_i;
    done <= done_i;

end architecture rtl;
