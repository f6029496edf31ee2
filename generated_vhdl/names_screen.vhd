-- Paints the pixel under the beam. It reads the game's state and changes none.
--
-- A row of the list is a number, with commas and no leading zeros, and from x = 272 its name.
-- The newest row is yellow, and its number is the count.
--
-- Generated from rtl_py/names/screen.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity names_screen is
    port (
        clk         : in  std_logic;
        clear       : in  std_logic;  -- lights the stars again
        x           : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y           : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        line_end    : in  std_logic;  -- high while x is 799
        page        : in  unsigned(1 downto 0);
        choice      : in  unsigned(1 downto 0);  -- the highlighted item, on a page with a menu
        -- the size of the alphabet; changes only on the first page
        letters     : in  unsigned(3 downto 0);
        speed       : in  unsigned(2 downto 0);
        paused      : in  std_logic;
        -- the word to read; the RAM gives it two clocks later
        place       : out unsigned(3 downto 0);
        written     : in  std_logic;  -- the row has an entry; from the line's second clock
        -- two clocks after the address; undefined after a write
        ram_q       : in  unsigned(7 downto 0);
        text_select : out unsigned(7 downto 0);  -- the page, then four bits of row
        text_rewind : out std_logic;  -- high until the beam reaches the text
        -- the text's character; NO_GLYPH once the line has ended
        text_glyph  : in  unsigned(5 downto 0);
        -- of that character; GAP_COLUMN from the clock after a rewind
        text_column : in  unsigned(2 downto 0);
        glyph       : out unsigned(5 downto 0);  -- a character's code; NO_GLYPH is blank
        column      : out unsigned(2 downto 0);  -- 0 to 4 from the left; GAP_COLUMN is blank
        -- 0 to 6 from the top; GAP_ROW is blank. Taken two clocks after `glyph`
        row         : out unsigned(2 downto 0);
        ink         : in  std_logic;  -- three clocks after `glyph` and `column`
        colour      : out unsigned(2 downto 0)
    );
end entity names_screen;

architecture rtl of names_screen is

    constant GAP_COLUMN : integer := 5;
    constant GLYPH_A : integer := 10;
    constant GLYPH_SPACE : integer := 36;
    constant GLYPH_COMMA : integer := 42;
    constant NO_LETTER : integer := 15;
    constant NO_GLYPH : integer := 63;
    constant PAGE_START : integer := 0;
    constant PAGE_WATCH : integer := 1;
    constant PAGE_MENU : integer := 2;
    constant PAGE_END : integer := 3;
    constant BEFORE_PANEL_PX : integer := 455;
    constant LAST_ROW : integer := 13;
    constant WHITE : integer := 7;
    constant YELLOW : integer := 6;

    signal ending : std_logic := '0';
    signal has_menu : std_logic := '0';
    signal in_panel : std_logic := '0';
    signal newest : std_logic := '0';
    signal significant : std_logic := '0';
    signal field : unsigned(3 downto 0) := (others => '0');
    signal listed_glyph : unsigned(5 downto 0) := (others => '0');
    signal panel_colour : unsigned(2 downto 0) := (others => '0');
    signal sky_colour : unsigned(2 downto 0) := (others => '0');

begin

    position: process (in_panel, page, paused, x, y) is
    begin
        case to_integer(x(8 downto 4)) is
            when 0 => place <= "1100";
            when 1 => place <= "0001";
            when 2 => place <= "0010";
            when 3 => place <= "1100";
            when 4 => place <= "0011";
            when 5 => place <= "0100";
            when 6 => place <= "0101";
            when 7 => place <= "1100";
            when 8 => place <= "0110";
            when 9 => place <= "0111";
            when 10 => place <= "1000";
            when 11 => place <= "1100";
            when 12 => place <= "1001";
            when 13 => place <= "1010";
            when 14 => place <= "1011";
            when 15 => place <= "1100";
            when 16 => place <= "1100";
            when 17 => place <= "0000";
            when 18 => place <= "0001";
            when 19 => place <= "0010";
            when 20 => place <= "0011";
            when 21 => place <= "0100";
            when 22 => place <= "0101";
            when 23 => place <= "0110";
            when 24 => place <= "0111";
            when 25 => place <= "1000";
            when 26 => place <= "1100";
            when 27 => place <= "1100";
            when 28 => place <= "1100";
            when 29 => place <= "1100";
            when 30 => place <= "1100";
            when others => place <= "1100";
        end case;
        text_select <= unsigned'('0' & '0' & page & y(8 downto 5));
        text_select(6) <= paused and stdl(page = PAGE_WATCH);
        text_rewind <= not in_panel;
        has_menu <= stdl(page = PAGE_START) or stdl(page = PAGE_MENU);
        ending <= stdl(page = PAGE_END);
    end process position;

    shape: process (clk) is
    begin
        if rising_edge(clk) then
            in_panel <= not line_end
                and (in_panel or stdl((x and to_unsigned(BEFORE_PANEL_PX, 10)) = BEFORE_PANEL_PX));
            newest <= stdl(y(8 downto 5) = LAST_ROW);
            if y(5) = '0' then
                field <= resize(speed, 4);
            elsif letters < 10 then
                field <= letters;
            else
                field <= letters - 10;
            end if;
        end if;
    end process shape;

    spell: process (clk) is
    begin
        if rising_edge(clk) then
            significant <= not x(8) and (significant or (x(3) and stdl(ram_q(7 downto 4) /= 0)));
            listed_glyph <= to_unsigned(NO_GLYPH, 6);
            if written = '0' then
                null;
            elsif x(8) = '1' then
                if ram_q(3 downto 0) /= NO_LETTER then
                    listed_glyph <= resize(unsigned'('0' & ram_q(3 downto 0)), 6) + GLYPH_A;
                end if;
            elsif x(5 downto 4) /= 3 then
                if (significant = '1') or (ram_q(7 downto 4) /= 0) then
                    listed_glyph <= resize(ram_q(7 downto 4), 6);
                end if;
            elsif (significant = '1') and (x(7 downto 6) /= 3) then
                listed_glyph <= to_unsigned(GLYPH_COMMA, 6);
            end if;
        end if;
    end process spell;

    lettering: process (field, in_panel, letters, listed_glyph, text_column, text_glyph, x) is
    begin
        if in_panel = '1' then
            column <= text_column;
            if text_glyph = 0 then
                glyph <= resize(field, 6);
            elsif (text_glyph = 1) and (letters < 10) then
                glyph <= to_unsigned(GLYPH_SPACE, 6);
            else
                glyph <= text_glyph;
            end if;
        else
            glyph <= listed_glyph;
            if x(3 downto 2) = 0 then
                column <= to_unsigned(GAP_COLUMN, 3);
            else
                column <= x(3 downto 1) - 2;
            end if;
        end if;
    end process lettering;

    the_names_panel: entity work.names_panel
        port map (
            clk      => clk,
            y        => y,
            has_menu => has_menu,
            choice   => choice,
            row      => row,
            ink      => ink,
            colour   => panel_colour
        );

    the_names_sky: entity work.names_sky
        port map (
            clk      => clk,
            reset    => clear,
            x        => x,
            y        => y,
            line_end => line_end,
            ending   => ending,
            colour   => sky_colour
        );

    paint: process (in_panel, ink, newest, panel_colour, sky_colour) is
    begin
        if in_panel = '1' then
            colour <= panel_colour;
        elsif ink = '1' then
            colour <= tern_op((newest = '1'), to_unsigned(YELLOW, 3), to_unsigned(WHITE, 3));
        else
            colour <= sky_colour;
        end if;
    end process paint;

end architecture rtl;
