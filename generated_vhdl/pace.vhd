-- Up and Down set the speed, Left pauses and resumes, and Right pauses and makes one step.
--
-- Speed 1 ticks once in 64 frames, and each speed doubles that, up to once a frame. With
-- `flat_out`, the speeds are once in 64, 16, 4 and 1 frames, in 32 and 1 lines, and every clock.
-- The beam does most of the counting. A frame's tick comes 12 lines before the next picture.
--
-- Generated from rtl_py/common/pace.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity pace is
    port (
        clk      : in  std_logic;
        y        : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        line_end : in  std_logic;  -- high while x is 799
        -- back to FIRST_SPEED, and not paused; needed once after power-on
        restart  : in  std_logic;
        arrow    : in  std_logic;  -- for one clock
        sideways : in  std_logic;  -- with `arrow`: left or right, or else up or down
        forward  : in  std_logic;  -- with `arrow`: down or right
        tick     : out std_logic;  -- make one step on each clock that this is high; from a register
        speed    : out unsigned(2 downto 0);  -- SLOWEST to FASTEST; follows one clock after `arrow`
        paused   : out std_logic  -- likewise
    );
end entity pace;

architecture rtl of pace is

    -- of y: set on the frame's last 13 lines, where the rows above start again
    constant BELOW_PICTURE_BIT : natural := 9;
    constant FASTEST : natural := 7;
    constant SLOWEST : unsigned(2 downto 0) := to_unsigned(1, 3);
    constant FIRST_SPEED : unsigned(2 downto 0) := to_unsigned(2, 3);

    signal frames : unsigned(5 downto 0) := (others => '0');
    signal frame_end : std_logic := '0';
    signal due : std_logic := '0';
    signal tick_i : std_logic := '0';
    signal speed_i : unsigned(2 downto 0) := (others => '0');
    signal paused_i : std_logic := '0';

begin

    count: process (clk) is
    begin
        if rising_edge(clk) then
            if line_end = '1' and y(BELOW_PICTURE_BIT) = '1' and y(3 downto 0) = 0 then
                frame_end <= '1';
            else
                frame_end <= '0';
            end if;
            if frame_end = '1' then
                frames <= frames + 1;
            end if;
        end if;
    end process count;

    choose: process (frames, speed_i, frame_end) is
        variable counted : std_logic;
    begin
        counted := '1';
        for place in 0 to 5 loop
            if frames(place) = '1' and speed_i < FASTEST - place then
                counted := '0';
            end if;
        end loop;
        due <= frame_end and counted;
    end process choose;

    steer: process (clk) is
    begin
        if rising_edge(clk) then
            tick_i <= (due and not paused_i) or (arrow and sideways and forward);
            if restart = '1' then
                paused_i <= '0';
            elsif arrow = '1' and sideways = '1' then
                paused_i <= forward or not paused_i;
            end if;
        end if;
    end process steer;

    shift_gear: process (clk) is
    begin
        if rising_edge(clk) then
            if restart = '1' then
                speed_i <= FIRST_SPEED;
            elsif arrow = '1' and sideways = '0' then
                if forward = '1' and speed_i /= SLOWEST then
                    speed_i <= speed_i - 1;
                elsif forward = '0' and speed_i /= FASTEST then
                    speed_i <= speed_i + 1;
                end if;
            end if;
        end if;
    end process shift_gear;

    tick <= tick_i;
    speed <= speed_i;
    paused <= paused_i;

end architecture rtl;
