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

    constant HALFWAY_BIT : natural := 4;  -- above the source and the target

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
    frame <= halfway & call_source & call_target;
    write <= '1' when returning = 0 else '0';
    busy <= '1' when calling = '1' or returning /= 0 else '0';

    run: process (clk, reset) is
        variable one_disc : boolean;
        variable goes_deeper : boolean;
        variable finished : boolean;
        variable arrived : boolean;
        variable flag : std_logic;
    begin
        if reset = '1' then
            calling <= '0';
            returning <= (others => '0');
            done_i <= '0';
            level_i <= (others => '0');
            halfway <= '0';
            call_source <= "01";
            call_target <= "11";
        elsif rising_edge(clk) then
            one_disc := level_i = largest;
            goes_deeper := calling = '1' and not one_disc;
            finished := (calling = '1' and one_disc and halfway = '1')
                or (returning(2) = '1' and stacked(HALFWAY_BIT) = '1');
            arrived := (calling = '1' and one_disc) or returning(2) = '1';
            if start = '1' or goes_deeper then
                calling <= '1';
            else
                calling <= '0';
            end if;
            if finished then
                flag := '1';
            else
                flag := '0';
            end if;
            returning <= returning(1 downto 0) & flag;
            if arrived and not finished then
                done_i <= '1';
            else
                done_i <= '0';
            end if;
            if goes_deeper then
                level_i <= level_i + 1;
                halfway <= '0';
                if halfway = '1' then
                    call_source <= call_source xor call_target;
                else
                    call_target <= call_source xor call_target;
                end if;
            elsif finished then
                level_i <= level_i - 1;
            elsif arrived then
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
