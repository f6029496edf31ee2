-- Visits the 81 cells, one in each round of 16 clocks, then runs the solver if the job does.
--
-- In a round the cell is read, may be written, and is read back for the solver: see schedule.py.
--
-- Generated from rtl_py/sudoku/engine/sweeper.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_sweeper is
    port (
        clk          : in  std_logic;
        reset        : in  std_logic;
        slot         : in  unsigned(3 downto 0);
        -- steady until `done`; a sweep begins whenever there is one
        job          : in  unsigned(3 downto 0);
        address      : in  unsigned(7 downto 0);  -- the solver's counter, which is the sweep's too
        retry        : in  std_logic;  -- with `decide`: stay on this cell for another round
        solver_busy  : in  std_logic;
        opening      : out std_logic;  -- before the first cell
        decide       : out std_logic;  -- in DECIDE_SLOT: the cell may be written
        -- in STEP_SLOT: it has been read back, and the sweep moves on
        step         : out std_logic;
        -- with `step`, unless the job needs what the solver already holds
        load         : out std_logic;
        solver_start : out std_logic;  -- for one clock, after the last cell
        done         : out std_logic  -- for one clock
    );
end entity sudoku_sweeper;

architecture rtl of sudoku_sweeper is

    constant JOB_NONE : integer := 0;
    constant JOB_SEED : integer := 2;
    constant JOB_LIFT : integer := 4;
    constant JOB_PROVE : integer := 5;
    constant JOB_GRADE : integer := 7;
    constant JOB_SEARCH : integer := 8;
    constant JOB_KEEP : integer := 9;
    constant JOB_DEDUCE : integer := 10;
    constant JOB_POINT : integer := 11;
    constant DECIDE_SLOT : integer := 12;
    constant STEP_SLOT : integer := 15;

    type state_type is (RESTING, SWEEPING, SOLVING);

    signal state : state_type := RESTING;
    signal round_end : std_logic := '0';
    signal staying : std_logic := '0';
    signal opening_i : std_logic := '0';
    signal decide_i : std_logic := '0';
    signal step_i : std_logic := '0';
    signal solver_start_i : std_logic := '0';
    signal done_i : std_logic := '0';

begin

    keep_time: process (clk) is
    begin
        if rising_edge(clk) then
            round_end <= stdl(slot = (STEP_SLOT - 1));
            if decide_i = '1' then
                staying <= retry;
            end if;
        end if;
    end process keep_time;

    opening_i <= round_end and stdl(state = RESTING) and stdl(job /= JOB_NONE);
    step_i <= round_end and stdl(state = SWEEPING) and not staying;
    load <= step_i and not (stdl(job = JOB_PROVE) or stdl(job = JOB_KEEP) or stdl(job = JOB_POINT));

    advance: process (clk, reset) is
        variable last_cell: std_logic;
    begin
        if reset = '1' then
            decide_i <= '0';
            done_i <= '0';
            solver_start_i <= '0';
            state <= RESTING;
        elsif rising_edge(clk) then
            decide_i <= stdl(slot = (DECIDE_SLOT - 1)) and stdl(state = SWEEPING);
            solver_start_i <= '0';
            done_i <= '0';
            -- Only the last cell has a 2 in all four places.
            last_cell := address(7) and address(5) and address(3) and address(1);
            if opening_i = '1' then
                state <= SWEEPING;
            elsif (step_i = '1') and (last_cell = '1') then
                state <= SOLVING;
                solver_start_i <= stdl(job = JOB_SEED) or stdl(job = JOB_LIFT)
                    or stdl(job = JOB_PROVE) or stdl(job = JOB_GRADE) or stdl(job = JOB_SEARCH)
                    or stdl(job = JOB_KEEP) or stdl(job = JOB_DEDUCE);
            elsif (round_end = '1') and (state = SOLVING) and (solver_busy = '0') then
                state <= RESTING;
                done_i <= '1';
            end if;
        end if;
    end process advance;

    opening <= opening_i;
    decide <= decide_i;
    step <= step_i;
    solver_start <= solver_start_i;
    done <= done_i;

end architecture rtl;
