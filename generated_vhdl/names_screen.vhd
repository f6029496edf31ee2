-- Paints the pixel under the beam. It reads the game's state and changes none.
--
-- A row of the list is a number, with commas and no leading zeros, and from x = 272 its name.
-- The newest row is yellow, and its number is the count. Below it are the alphabet, as a bar that
-- is filled up to the newest name's first letter, and that name's length.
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

    constant BEFORE_INK_SLOT : integer := 3;
    constant BEFORE_PANEL_PX : integer := 455;
    constant WORD_READ_BIT : integer := 3;
    constant LOWER_ROWS_BIT : integer := 8;
    constant RIGHT_HALF_BIT : integer := 8;
    constant BLUE : integer := 1;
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
    constant STORY_PX : integer := 8;
    constant NAME_PX : integer := 272;
    constant LEFT_END_PX : integer := 432;
    constant LAST_ROW : integer := 13;
    constant PROGRESS_ROW : integer := 14;
    constant WHITE : integer := 7;
    constant YELLOW : integer := 6;

    signal in_left_text : std_logic := '0';
    signal in_panel : std_logic := '0';
    signal on_left : std_logic := '0';
    signal ending : std_logic := '0';
    signal has_menu : std_logic := '0';
    signal newest : std_logic := '0';
    signal significant : std_logic := '0';
    signal begun : std_logic := '0';
    signal filled : std_logic := '0';
    signal first_letter : unsigned(3 downto 0) := (others => '0');
    signal in_progress : std_logic := '0';
    signal length : unsigned(3 downto 0) := (others => '0');
    signal field : unsigned(3 downto 0) := (others => '0');
    signal letter : unsigned(3 downto 0) := (others => '0');
    signal listed_glyph : unsigned(5 downto 0) := (others => '0');
    signal panel_colour : unsigned(2 downto 0) := (others => '0');
    signal sky_colour : unsigned(2 downto 0) := (others => '0');

begin

    position: process (in_left_text, in_panel, in_progress, page, ram_q, x) is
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
        text_rewind <= not (in_panel or in_left_text);
        has_menu <= stdl(page = PAGE_START) or stdl(page = PAGE_MENU);
        ending <= stdl(page = PAGE_END);
        letter <= tern_op((in_progress = '1'), x(7 downto 4), ram_q(3 downto 0));
    end process position;

    pick_line: process (in_progress, on_left, page, paused, y) is
        variable resumable: std_logic;
    begin
        if on_left = '0' then
            resumable := paused and stdl(page = PAGE_WATCH);
            text_select <= unsigned'('0' & resumable & page & y(8 downto 5));
        elsif in_progress = '1' then
            text_select <= unsigned'(to_unsigned(6, 4) & y(8 downto 5));
        else
            text_select <= unsigned'(to_unsigned(4, 4) & y(8 downto 5));
        end if;
    end process pick_line;

    shape: process (clk) is
        variable at_story: std_logic;
        variable at_length: std_logic;
    begin
        if rising_edge(clk) then
            -- Counting up, a number is the first to have all of its 1 bits set: test only those.
            on_left <= line_end or (on_left
                and stdl((x and to_unsigned(LEFT_END_PX, 10)) /= LEFT_END_PX));
            in_panel <= not line_end
                and (in_panel or stdl((x and to_unsigned(BEFORE_PANEL_PX, 10)) = BEFORE_PANEL_PX));
            at_story := stdl(page = PAGE_START) and stdl((x and to_unsigned(STORY_PX, 10)) /= 0);
            at_length := in_progress and stdl((x and to_unsigned(NAME_PX, 10)) = NAME_PX);
            in_left_text <= on_left and (in_left_text or at_story or at_length);
            newest <= stdl(y(8 downto 5) = LAST_ROW);
            in_progress <= begun and stdl(y(8 downto 5) = PROGRESS_ROW);
            if on_left = '1' then
                field <= length;
            elsif y(LOWER_ROWS_BIT) = '0' then
                field <= resize(speed, 4);
            elsif letters < 10 then
                field <= letters;
            else
                field <= letters - 10;
            end if;
        end if;
    end process shape;

    measure: process (clk) is
        variable in_name: std_logic;
    begin
        if rising_edge(clk) then
            if newest = '1' then
                begun <= written;
            end if;
            in_name := newest and on_left and x(RIGHT_HALF_BIT) and x(WORD_READ_BIT);
            if (in_name = '1') and (ram_q(3 downto 0) /= NO_LETTER) then
                length <= x(7 downto 4);
                if x(7 downto 4) = 1 then
                    first_letter <= ram_q(3 downto 0);
                end if;
            end if;
            if x(3 downto 0) = BEFORE_INK_SLOT then
                filled <= in_progress and not x(RIGHT_HALF_BIT)
                    and stdl(x(7 downto 4) <= first_letter);
            end if;
        end if;
    end process measure;

    spell: process (clk) is
        variable digit_read: std_logic;
        variable named: std_logic;
        variable in_alphabet: std_logic;
    begin
        if rising_edge(clk) then
            digit_read := x(WORD_READ_BIT) and stdl(ram_q(7 downto 4) /= 0);
            significant <= not x(RIGHT_HALF_BIT) and (significant or digit_read);
            named := written and x(RIGHT_HALF_BIT) and stdl(ram_q(3 downto 0) /= NO_LETTER);
            in_alphabet := in_progress and not x(RIGHT_HALF_BIT) and stdl(x(7 downto 4) < letters);
            listed_glyph <= to_unsigned(NO_GLYPH, 6);
            if (named = '1') or (in_alphabet = '1') then
                listed_glyph <= resize(unsigned'('0' & letter), 6) + GLYPH_A;
            elsif (written = '0') or (x(RIGHT_HALF_BIT) = '1') then
                null;
            elsif x(5 downto 4) /= 3 then
                if (significant = '1') or (ram_q(7 downto 4) /= 0) then
                    listed_glyph <= resize(ram_q(7 downto 4), 6);
                end if;
            elsif (significant = '1') and (x(7 downto 6) /= 3) then
                listed_glyph <= to_unsigned(GLYPH_COMMA, 6);
            end if;
        end if;
    end process spell;

    lettering: process (field, in_left_text, in_panel, letters, listed_glyph, text_column,
        text_glyph, x) is
    begin
        if (in_panel = '1') or (in_left_text = '1') then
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
            if x(3 downto 1) < 2 then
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

    paint: process (filled, in_panel, ink, newest, panel_colour, sky_colour) is
    begin
        if in_panel = '1' then
            colour <= panel_colour;
        elsif filled = '1' then
            colour <= tern_op((ink = '1'), to_unsigned(BLUE, 3), to_unsigned(YELLOW, 3));
        elsif ink = '1' then
            colour <= tern_op((newest = '1'), to_unsigned(YELLOW, 3), to_unsigned(WHITE, 3));
        else
            colour <= sky_colour;
        end if;
    end process paint;

end architecture rtl;
