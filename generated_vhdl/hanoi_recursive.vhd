-- To move a tower: move all but its largest disc aside, move that, and move the rest onto it.
--
-- A frame holds one call's source and target, and whether it is halfway: past its own move.
-- The call at level 0 has all the discs, and each level has one fewer. The top frame is kept in
-- registers, and copied to the RAM. `done` comes at most 23 clocks after `start`.
--
-- Generated from rtl_py/hanoi/recursive.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity hanoi_recursive is
    port (
        clk     : in  std_logic;
        reset   : in  std_logic;
        largest : in  unsigned(2 downto 0);
        start   : in  std_logic;  -- for one clock, while the solver is idle: work out the next move
        busy    : out std_logic;
        done    : out std_logic;  -- for one clock
        source  : out unsigned(1 downto 0);  -- from `done` until the next `start`
        target  : out unsigned(1 downto 0);  -- likewise
        level   : out unsigned(2 downto 0);  -- the depth of the stack, less one; also the address
        write   : out std_logic;  -- may be dropped while the solver is idle
        frame   : out unsigned(4 downto 0);  -- the word to write
        stacked : in  unsigned(4 downto 0)  -- the word read, two clocks after the level
    );
end entity hanoi_recursive;

architecture rtl of hanoi_recursive is

    constant HALFWAY_BIT : integer := 4;

    signal call_source : unsigned(1 downto 0) := "01";
    signal call_target : unsigned(1 downto 0) := "11";
    signal halfway : std_logic := '0';
    signal calling : std_logic := '0';
    -- one-hot: two clocks to read the caller's frame, and one to take it
    signal returning : unsigned(2 downto 0) := (others => '0');
    signal done_i : std_logic := '0';
    signal level_i : unsigned(2 downto 0) := (others => '0');

begin

    source <= call_source;
    target <= call_target;
    frame <= unsigned'(halfway & call_source & call_target);
    write <= stdl(returning = 0);
    busy <= calling or stdl(returning /= 0);

    run: process (clk, reset) is
        variable one_disc: std_logic;
        variable goes_deeper: std_logic;
        variable finished: std_logic;
        variable arrived: std_logic;
    begin
        if reset = '1' then
            call_source <= to_unsigned(1, 2);
            call_target <= to_unsigned(3, 2);
            calling <= '0';
            done_i <= '0';
            halfway <= '0';
            level_i <= to_unsigned(0, 3);
            returning <= to_unsigned(0, 3);
        elsif rising_edge(clk) then
            one_disc := stdl(level_i = largest);
            goes_deeper := calling and not one_disc;
            finished := (calling and one_disc and halfway)
                or (returning(2) and stacked(HALFWAY_BIT));
            arrived := (calling and one_disc) or returning(2);
            calling <= start or goes_deeper;
            returning <= unsigned'(returning(1 downto 0) & finished);
            done_i <= arrived and not finished;
            if goes_deeper = '1' then
                level_i <= level_i + 1;
                halfway <= '0';
                if halfway = '1' then
                    call_source <= call_source xor call_target;
                else
                    call_target <= call_source xor call_target;
                end if;
            elsif finished = '1' then
                level_i <= level_i - 1;
            elsif arrived = '1' then
                halfway <= '1';
            end if;
            if returning(2) = '1' then
                call_source <= stacked(3 downto 2);
                call_target <= stacked(1 downto 0);
            end if;
        end if;
    end process run;

    done <= done_i;
    level <= level_i;

end architecture rtl;
