-- A first lap counts a unit's digits. Unless it is then quiet, a second applies the singles.
--
-- Most units are quiet, so the walker reads on into the next without waiting to hear. If that was
-- wrong, `rewind` costs three clocks. News that comes before `late` costs none: a dirty cell calls
-- for the second lap, and a newly solved one for a fresh count of the same unit.
--
-- Generated from rtl_py/sudoku/solver/laps.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity solver_laps is
    port (
        clk        : in  std_logic;
        reset      : in  std_logic;
        halt       : in  std_logic;  -- the walker's
        -- the memory's output is a cell of the walk, read two clocks ago
        arriving   : in  std_logic;
        late       : in  std_logic;  -- the write stage has reached the last three cells of the lap
        lap_ending : in  std_logic;  -- the ninth cell of the lap is arriving
        lap_done   : in  std_logic;  -- one clock later: it is in the write stage
        quiet      : in  std_logic;  -- with `deciding`: the unit needs no second lap
        dirty      : in  std_logic;  -- the arriving cell shows that it does
        solving    : in  std_logic;  -- the cell being written has one candidate left
        progress   : in  std_logic;  -- some cell is being written
        -- the next lap is of this unit too; steady from `late` until `lap_done`
        stay       : out std_logic;
        -- with `lap_done`: so it is after all, so drop what was read ahead
        rewind     : out std_logic;
        second     : out std_logic;  -- the arriving cell belongs to a second lap
        live       : out std_logic;  -- a cell is arriving, and is not being dropped
        deciding   : out std_logic;  -- with `lap_done` of a first lap that was not `dirty` in time
        forget     : out std_logic;  -- the unit's tally is done with
        -- with `lap_done`: the unit is not quiet, yet nothing in it could be changed
        futile     : out std_logic
    );
end entity solver_laps;

architecture rtl of solver_laps is

    signal useful : std_logic := '0';
    signal stay_i : std_logic := '0';
    signal rewind_i : std_logic := '0';
    signal second_i : std_logic := '0';
    signal deciding_i : std_logic := '0';
    signal forget_i : std_logic := '0';

begin

    decide: process (deciding_i, halt, quiet, arriving, lap_done, second_i, useful, progress) is
        variable wrong_way : std_logic;
    begin
        wrong_way := deciding_i and not halt and not quiet;
        rewind_i <= wrong_way;
        live <= arriving and not halt and not wrong_way;
        forget_i <= (halt or (lap_done and not second_i)) and not wrong_way;
        futile <= lap_done and not second_i and not deciding_i and not (useful or progress);
    end process decide;

    advance: process (clk, reset) is
        variable turning : std_logic;
    begin
        if reset = '1' then
            stay_i <= '0';
            second_i <= '0';
            deciding_i <= '0';
            useful <= '0';
        elsif rising_edge(clk) then
            if halt = '1' or lap_done = '1' then
                stay_i <= '0';
            elsif late = '0' and (solving = '1'
                or (arriving = '1' and dirty = '1' and second_i = '0')) then
                stay_i <= '1';
            end if;
            turning := lap_ending and (stay_i or second_i);
            second_i <= not halt and (rewind_i or (second_i xor turning));
            deciding_i <= lap_ending and not second_i and not stay_i and not halt;
            useful <= (useful or progress) and not forget_i;
        end if;
    end process advance;

    stay <= stay_i;
    rewind <= rewind_i;
    second <= second_i;
    deciding <= deciding_i;
    forget <= forget_i;

end architecture rtl;
