-- Blanks the colour, makes the sync pulses, and delays every output by the same one clock.
--
-- Generated from rtl_py/vga/timing.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity vga_output is
    port (
        clk     : in  std_logic;
        x       : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y       : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        colour  : in  unsigned(2 downto 0);  -- of the pixel at (x, y)
        red     : out std_logic;
        green   : out std_logic;
        blue    : out std_logic;
        hsync   : out std_logic;  -- active low
        vsync   : out std_logic;  -- active low
        visible : out std_logic  -- low during blanking
    );
end entity vga_output;

architecture rtl of vga_output is

    constant HSYNC_START_TILE : unsigned(5 downto 0) := to_unsigned(41, 6);
    constant HSYNC_END_TILE : unsigned(5 downto 0) := to_unsigned(47, 6);
    constant VSYNC_LINE_PAIR : unsigned(7 downto 0) := to_unsigned(245, 8);
    constant VISIBLE_TILES : unsigned(5 downto 0) := to_unsigned(40, 6);
    constant VISIBLE_LINES : unsigned(9 downto 0) := to_unsigned(480, 10);

    signal red_i : std_logic := '0';
    signal green_i : std_logic := '0';
    signal blue_i : std_logic := '0';
    signal hsync_i : std_logic := '0';
    signal vsync_i : std_logic := '0';
    signal visible_i : std_logic := '0';

begin

    drive: process (clk) is
        variable shown : boolean;
    begin
        if rising_edge(clk) then
            shown := x(9 downto 4) < VISIBLE_TILES and y < VISIBLE_LINES;
            if shown then
                visible_i <= '1';
            else
                visible_i <= '0';
            end if;
            if shown and colour(2) = '1' then
                red_i <= '1';
            else
                red_i <= '0';
            end if;
            if shown and colour(1) = '1' then
                green_i <= '1';
            else
                green_i <= '0';
            end if;
            if shown and colour(0) = '1' then
                blue_i <= '1';
            else
                blue_i <= '0';
            end if;
            if x(9 downto 4) < HSYNC_START_TILE or x(9 downto 4) >= HSYNC_END_TILE then
                hsync_i <= '1';
            else
                hsync_i <= '0';
            end if;
            if y(8 downto 1) /= VSYNC_LINE_PAIR then
                vsync_i <= '1';
            else
                vsync_i <= '0';
            end if;
        end if;
    end process drive;

    red <= red_i;
    green <= green_i;
    blue <= blue_i;
    hsync <= hsync_i;
    vsync <= vsync_i;
    visible <= visible_i;

end architecture rtl;
