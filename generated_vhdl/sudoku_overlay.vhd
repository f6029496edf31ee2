-- Adds pencil marks, underlines clashes in red, and lays yellow under `cursor_digit`.
--
-- In pencil mode the cursor is black on magenta. Whatever does not need the font's ink is settled
-- a clock early, which keeps the way from the ink to the pins short.
--
-- Generated from rtl_py/sudoku/screen/overlay.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_overlay is
    port (
        clk          : in  std_logic;
        x            : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y            : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        -- of the tile under the beam; steady from MARK_SLOT to CLASH_SLOT
        tile_x       : in  unsigned(5 downto 0);
        tile_y       : in  unsigned(5 downto 0);
        -- the digit in the word that the board's RAM is giving, or 0
        shown        : in  unsigned(3 downto 0);
        -- or 0; at most 1,500 clocks late, unless marks are being edited
        cursor_digit : in  unsigned(3 downto 0);
        has_cursor   : in  std_logic;  -- on this page
        no_puzzle    : in  std_logic;  -- on this page
        pencil       : in  std_logic;
        -- that tile has a mark; from five clocks after MARK_SLOT, for 15
        marked       : in  std_logic;
        -- with `marked`: that mark is. Or, four clocks later: a digit clashes
        ruled_out    : in  std_logic;
        in_panel     : in  std_logic;
        in_cell      : in  std_logic;  -- on the board, and not on a line
        on_cursor    : in  std_logic;  -- with `in_cell`
        blank        : in  std_logic;  -- the cell has no digit
        stroke       : in  std_logic;  -- of the cell's digit
        plain_glyph  : in  unsigned(5 downto 0);  -- a character's code; NO_GLYPH is blank
        plain_column : in  unsigned(2 downto 0);  -- 0 to 4 from the left; GAP_COLUMN is blank
        -- 0 to 6 from the top; GAP_ROW is blank. Taken two clocks after `glyph`
        plain_row    : in  unsigned(2 downto 0);
        plain_colour : in  unsigned(2 downto 0);  -- the picture without marks and clashes
        ink          : in  std_logic;  -- three clocks after `glyph` and `column`
        glyph        : out unsigned(5 downto 0);  -- a character's code; NO_GLYPH is blank
        column       : out unsigned(2 downto 0);  -- 0 to 4 from the left; GAP_COLUMN is blank
        -- 0 to 6 from the top; GAP_ROW is blank. Taken two clocks after `glyph`
        row          : out unsigned(2 downto 0);
        colour       : out unsigned(2 downto 0)
    );
end entity sudoku_overlay;

architecture rtl of sudoku_overlay is

    constant BLACK : integer := 0;
    constant BLUE : integer := 1;
    constant MAGENTA : integer := 5;
    constant RED : integer := 4;
    constant WORD_SLOT : integer := 10;
    constant UNDERLINE_TOP : integer := 2;
    constant UNDERLINE_BOTTOM : integer := 4;
    constant WHITE : integer := 7;
    constant YELLOW : integer := 6;

    signal mark_column : unsigned(2 downto 0) := (others => '0');
    signal mark_glyph : unsigned(3 downto 0) := (others => '0');
    signal mark_row : unsigned(2 downto 0) := (others => '0');
    signal has_mark : std_logic := '0';
    signal underline : std_logic := '0';
    -- a colour for the cell's ink, in place of the plain one
    signal has_pen : std_logic := '0';
    -- a colour for the cell's ink, in place of the plain one
    signal pen : unsigned(2 downto 0) := (others => '0');
    signal twin : std_logic := '0';  -- the cell holds `cursor_digit`
    signal row_i : unsigned(2 downto 0) := (others => '0');

    -- The digit whose mark sits in this third of a cell's height and width.
    function tile_digit(
        down: in unsigned;
        across: in unsigned
        ) return unsigned is
        variable digit: unsigned(3 downto 0);
    begin
        digit := to_unsigned(0, 4);
        for i in 0 to 8 loop
            if (down = (i / 3)) and (across = (i mod 3)) then
                digit := to_unsigned(i + 1, 4);
            end if;
        end loop;
        return digit;
    end function tile_digit;

begin

    shape: process (clk) is
        variable under_digit: std_logic;
        variable in_lines: std_logic;
    begin
        if rising_edge(clk) then
            mark_glyph <= tile_digit(resize(tile_y(1 downto 0), 2), resize(tile_x(1 downto 0), 2));
            case to_integer(x(3 downto 0)) is
                when 0 => mark_column <= "011";
                when 1 => mark_column <= "011";
                when 2 => mark_column <= "100";
                when 3 => mark_column <= "100";
                when 4 => mark_column <= "101";
                when 5 => mark_column <= "101";
                when 6 => mark_column <= "101";
                when 7 => mark_column <= "101";
                when 8 => mark_column <= "101";
                when 9 => mark_column <= "101";
                when 10 => mark_column <= "000";
                when 11 => mark_column <= "000";
                when 12 => mark_column <= "001";
                when 13 => mark_column <= "001";
                when 14 => mark_column <= "010";
                when others => mark_column <= "010";
            end case;
            case to_integer(y(3 downto 0)) is
                when 0 => mark_row <= "010";
                when 1 => mark_row <= "011";
                when 2 => mark_row <= "011";
                when 3 => mark_row <= "100";
                when 4 => mark_row <= "101";
                when 5 => mark_row <= "110";
                when 6 => mark_row <= "110";
                when 7 => mark_row <= "111";
                when 8 => mark_row <= "111";
                when 9 => mark_row <= "111";
                when 10 => mark_row <= "111";
                when 11 => mark_row <= "111";
                when 12 => mark_row <= "111";
                when 13 => mark_row <= "000";
                when 14 => mark_row <= "000";
                when others => mark_row <= "001";
            end case;
            has_mark <= blank and marked and not ruled_out and not no_puzzle;
            -- the middle tile of the lowest three
            under_digit := tile_x(0) and tile_y(1);
            in_lines := stdl(y(3 downto 0) >= UNDERLINE_TOP)
                and stdl(y(3 downto 0) <= UNDERLINE_BOTTOM);
            underline <= not blank and ruled_out and under_digit and in_lines;
            if x(3 downto 0) = WORD_SLOT then
                twin <= has_cursor and stdl(shown /= 0) and stdl(shown = cursor_digit);
            end if;
        end if;
    end process shape;

    lettering: process (blank, in_panel, mark_column, mark_glyph, plain_column, plain_glyph) is
    begin
        if (blank = '1') and (in_panel = '0') then
            glyph <= resize(mark_glyph, 6);
            column <= mark_column;
        else
            glyph <= plain_glyph;
            column <= plain_column;
        end if;
    end process lettering;

    choose_row: process (clk) is
    begin
        if rising_edge(clk) then
            -- The font takes the row later than the glyph, so there is time for a register.
            row_i <= tern_op(((blank = '1') and (in_panel = '0')), mark_row, plain_row);
        end if;
    end process choose_row;

    choose_pen: process (clk) is
    begin
        if rising_edge(clk) then
            has_pen <= blank or ruled_out or (on_cursor and pencil);
            if (on_cursor = '1') and (pencil = '1') then
                pen <= to_unsigned(BLACK, 3);
            elsif blank = '1' then
                pen <= tern_op((on_cursor = '1'), to_unsigned(WHITE, 3), to_unsigned(BLUE, 3));
            else
                pen <= tern_op((on_cursor = '1'), to_unsigned(YELLOW, 3), to_unsigned(RED, 3));
            end if;
        end if;
    end process choose_pen;

    paint: process (has_mark, has_pen, in_cell, ink, on_cursor, pen, pencil, plain_colour, stroke,
        twin, underline) is
    begin
        if in_cell = '0' then
            colour <= plain_colour;
        elsif (stroke = '1') or (underline = '1') or ((ink = '1') and (has_mark = '1')) then
            colour <= tern_op((has_pen = '1'), pen, plain_colour);
        elsif on_cursor = '1' then
            colour <= tern_op((pencil = '1'), to_unsigned(MAGENTA, 3), to_unsigned(BLUE, 3));
        else
            colour <= tern_op((twin = '1'), to_unsigned(YELLOW, 3), plain_colour);
        end if;
    end process paint;

    row <= row_i;

end architecture rtl;
