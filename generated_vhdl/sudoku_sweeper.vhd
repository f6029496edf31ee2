-- Visits the 81 cells, one in each round of 16 clocks, then runs the solver if the job does.
--
-- In a round the cell is read, may be written, and is read back for the solver: see schedule.py.
--
-- Generated from rtl_py/sudoku/engine/sweeper.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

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

    constant JOB_NONE : unsigned(3 downto 0) := (others => '0');
    -- give the first empty cell a random digit that the solver allows; apply singles
    constant JOB_SEED : unsigned(3 downto 0) := to_unsigned(2, 4);
    -- empty that cell and its mirror image; solve by the level's techniques
    constant JOB_LIFT : unsigned(3 downto 0) := to_unsigned(4, 4);
    -- search on for a second solution
    constant JOB_PROVE : unsigned(3 downto 0) := to_unsigned(5, 4);
    -- solve by the techniques of the level below
    constant JOB_GRADE : unsigned(3 downto 0) := to_unsigned(7, 4);
    -- * check an own puzzle: search for a solution
    constant JOB_SEARCH : unsigned(3 downto 0) := to_unsigned(8, 4);
    -- store it, make the digits clues, and search on for a second
    constant JOB_KEEP : unsigned(3 downto 0) := to_unsigned(9, 4);
    -- * hint: let the solver make one step
    constant JOB_DEDUCE : unsigned(3 downto 0) := to_unsigned(10, 4);
    -- walk the cursor on to a cell worth a thought
    constant JOB_POINT : unsigned(3 downto 0) := to_unsigned(11, 4);
    constant DECIDE_SLOT : natural := 12;
    constant STEP_SLOT : natural := 15;  -- and the engine and the scanner move on a cell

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
            if slot = STEP_SLOT - 1 then
                round_end <= '1';
            else
                round_end <= '0';
            end if;
            if decide_i = '1' then
                staying <= retry;
            end if;
        end if;
    end process keep_time;

    opening_i <= '1' when round_end = '1' and state = RESTING and job /= JOB_NONE else '0';
    step_i <= '1' when round_end = '1' and state = SWEEPING and staying = '0' else '0';
    load <= '1' when step_i = '1' and not (job = JOB_PROVE or job = JOB_KEEP or job = JOB_POINT)
        else '0';

    advance: process (clk, reset) is
        variable last_cell : std_logic;
    begin
        if reset = '1' then
            decide_i <= '0';
            solver_start_i <= '0';
            done_i <= '0';
            state <= RESTING;
        elsif rising_edge(clk) then
            if slot = DECIDE_SLOT - 1 and state = SWEEPING then
                decide_i <= '1';
            else
                decide_i <= '0';
            end if;
            solver_start_i <= '0';
            done_i <= '0';
            -- Only the last cell has a 2 in all four places.
            last_cell := address(7) and address(5) and address(3) and address(1);
            if opening_i = '1' then
                state <= SWEEPING;
            elsif step_i = '1' and last_cell = '1' then
                state <= SOLVING;
                if job = JOB_SEED or job = JOB_LIFT or job = JOB_PROVE or job = JOB_GRADE
                    or job = JOB_SEARCH or job = JOB_KEEP or job = JOB_DEDUCE then
                    solver_start_i <= '1';
                else
                    solver_start_i <= '0';
                end if;
            elsif round_end = '1' and state = SOLVING and solver_busy = '0' then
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
