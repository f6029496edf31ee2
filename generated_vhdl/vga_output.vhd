-- Blanks the colour, makes the sync pulses, and delays every output by the same one clock.
--
-- Generated from rtl_py/vga/timing.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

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

    constant HSYNC_START_TILE : integer := 41;
    constant HSYNC_END_TILE : integer := 47;
    constant VSYNC_LINE_PAIR : integer := 245;
    constant VISIBLE_TILES : integer := 40;
    constant VISIBLE_LINES : integer := 480;

    signal red_i : std_logic := '0';
    signal green_i : std_logic := '0';
    signal blue_i : std_logic := '0';
    signal hsync_i : std_logic := '0';
    signal vsync_i : std_logic := '0';
    signal visible_i : std_logic := '0';

begin

    drive: process (clk) is
        variable shown: std_logic;
    begin
        if rising_edge(clk) then
            shown := stdl(x(9 downto 4) < VISIBLE_TILES) and stdl(y < VISIBLE_LINES);
            visible_i <= shown;
            red_i <= shown and colour(2);
            green_i <= shown and colour(1);
            blue_i <= shown and colour(0);
            hsync_i <= stdl(x(9 downto 4) < HSYNC_START_TILE)
                or stdl(x(9 downto 4) >= HSYNC_END_TILE);
            vsync_i <= stdl(y(8 downto 1) /= VSYNC_LINE_PAIR);
        end if;
    end process drive;

    red <= red_i;
    green <= green_i;
    blue <= blue_i;
    hsync <= hsync_i;
    vsync <= vsync_i;
    visible <= visible_i;

end architecture rtl;
