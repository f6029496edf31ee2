-- Stars on black, over blue mountains with snow on them. All below line 192 is blue.
--
-- Every fourth line has one star. Its place is a scramble of the line's number, and so is its turn
-- to go out, which takes no memory and no random source.
--
-- Generated from rtl_py/names/sky.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity names_sky is
    port (
        clk      : in  std_logic;
        reset    : in  std_logic;  -- lights all stars
        x        : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y        : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        line_end : in  std_logic;  -- high while x is 799
        ending   : in  std_logic;  -- while this is high, the stars go out one by one
        colour   : out unsigned(2 downto 0)  -- of the pixel one clock before
    );
end entity names_sky;

architecture rtl of names_sky is

    constant RISING_BIT : integer := 6;
    constant BELOW_PICTURE_BIT : integer := 9;
    constant PAST_SKY_BIT : integer := 9;
    constant PAUSE_BITS : integer := 3;
    constant STAR_BITS : integer := 6;
    constant BLACK : integer := 0;
    constant BLUE : integer := 1;
    constant CYAN : integer := 3;
    constant SNOW_ROW : integer := 8;
    constant MARGIN_SIDE : integer := 7;
    constant WHITE : integer := 7;
    constant YELLOW : integer := 6;

    signal dusk : unsigned(9 downto 0) := (others => '0');
    signal frame_end : std_logic := '0';
    signal band : unsigned(5 downto 0) := (others => '0');
    signal slope : unsigned(4 downto 0) := (others => '0');
    signal star_x : unsigned(7 downto 0) := (others => '0');
    signal turn : unsigned(5 downto 0) := (others => '0');
    signal mountain : std_logic := '0';
    signal shining : std_logic := '0';
    signal star : std_logic := '0';

begin

    position: process (x, y) is
    begin
        band <= y(7 downto 2);
        turn <= unsigned'(y(2) & y(3) & y(4) & y(5) & y(6) & y(7));
        -- as at x = 0, which takes its colour from the end of the line before
        if x(PAST_SKY_BIT) = '1' then
            slope <= to_unsigned(0, 5);
        else
            slope <= tern_op((x(RISING_BIT) = '1'), (not x(5 downto 1)), x(5 downto 1));
        end if;
    end process position;

    scatter: process (band) is
    begin
        star_x(7) <= stdl(band(0) = (band(2) and band(3)));
        star_x(6) <= stdl(band(1) /= (band(3) or band(4)));
        star_x(5) <= stdl(band(2) /= (band(0) and band(4)));
        star_x(4) <= stdl(band(3) /= (band(1) or band(5)));
        star_x(3) <= stdl(band(4) /= (band(0) or band(2)));
        star_x(2) <= stdl(band(5) /= (band(1) and band(2)));
        star_x(1) <= stdl(band(0) /= band(3));
        star_x(0) <= band(1);
    end process scatter;

    darken: process (clk, reset) is
    begin
        if reset = '1' then
            dusk <= to_unsigned(0, 10);
        elsif rising_edge(clk) then
            if (frame_end = '1') and (ending = '1') and (dusk((STAR_BITS + PAUSE_BITS)) = '0') then
                dusk <= dusk + 1;
            end if;
        end if;
    end process darken;

    shape: process (clk) is
    begin
        if rising_edge(clk) then
            frame_end <= line_end and y(BELOW_PICTURE_BIT) and stdl(y(3 downto 0) = 0);
            shining <= stdl(turn >= dusk(9 downto PAUSE_BITS)) and y(1);
            star <= shining and stdl(x(8 downto 1) = star_x);
            mountain <= stdl(x(8 downto 6) = MARGIN_SIDE) or y(8)
                or (y(7) and (y(6) or stdl(y(5 downto 1) > slope)));
        end if;
    end process shape;

    paint: process (mountain, star, x, y) is
    begin
        if mountain = '1' then
            colour <= tern_op(((y(8 downto 4) = SNOW_ROW) and (x(8 downto 6) /= MARGIN_SIDE)),
                to_unsigned(WHITE, 3), to_unsigned(BLUE, 3));
        elsif star = '0' then
            colour <= to_unsigned(BLACK, 3);
        elsif (y(2) = '1') and (y(4) = '1') then
            colour <= tern_op((y(3) = '1'), to_unsigned(YELLOW, 3), to_unsigned(CYAN, 3));
        else
            colour <= to_unsigned(WHITE, 3);
        end if;
    end process paint;

end architecture rtl;
