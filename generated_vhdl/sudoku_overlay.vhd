-- Adds pencil marks, underlines clashes in red, and lays yellow under the cursor's digit.
--
-- In pencil mode the cursor is magenta.
--
-- Generated from rtl_py/sudoku/screen/overlay.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_overlay is
    port (
        clk          : in  std_logic;
        x            : in  unsigned(9 downto 0);
        y            : in  unsigned(9 downto 0);
        tile_x       : in  unsigned(5 downto 0);
        tile_y       : in  unsigned(5 downto 0);
        shown        : in  unsigned(3 downto 0);  -- in WORD_SLOT
        cursor_digit : in  unsigned(3 downto 0);
        has_cursor   : in  std_logic;
        no_puzzle    : in  std_logic;
        pencil       : in  std_logic;
        marked       : in  std_logic;
        ruled_out    : in  std_logic;
        in_panel     : in  std_logic;
        in_cell      : in  std_logic;  -- this and the next three are in step with `plain_colour`
        on_cursor    : in  std_logic;
        blank        : in  std_logic;
        stroke       : in  std_logic;
        -- this and the next three: what the course edition would draw
        plain_glyph  : in  unsigned(5 downto 0);
        plain_column : in  unsigned(2 downto 0);
        plain_row    : in  unsigned(2 downto 0);
        plain_colour : in  unsigned(2 downto 0);
        ink          : in  std_logic;
        glyph        : out unsigned(5 downto 0);
        column       : out unsigned(2 downto 0);
        row          : out unsigned(2 downto 0);
        colour       : out unsigned(2 downto 0)
    );
end entity sudoku_overlay;

architecture rtl of sudoku_overlay is

    constant BLUE : integer := 1;
    constant GAP_COLUMN : integer := 5;
    constant GAP_ROW : integer := 7;
    constant MAGENTA : integer := 5;
    constant RED : integer := 4;
    constant WORD_SLOT : integer := 10;
    constant WHITE : integer := 7;
    constant YELLOW : integer := 6;

    signal mark_column : unsigned(2 downto 0) := (others => '0');
    signal mark_glyph : unsigned(3 downto 0) := (others => '0');
    signal mark_row : unsigned(2 downto 0) := (others => '0');
    signal twin : std_logic := '0';  -- of the cursor's digit
    signal underline : std_logic := '0';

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
    begin
        if rising_edge(clk) then
            mark_glyph <= tile_digit(resize(tile_y(1 downto 0), 2), resize(tile_x(1 downto 0), 2));
            -- A mark has one pixel to a dot, in the middle of its tile. Tiles start at 8.
            if x(3 downto 0) >= 11 then
                mark_column <= x(2 downto 0) - 3;
            else
                mark_column <= to_unsigned(GAP_COLUMN, 3);
            end if;
            if (y(3 downto 0) >= 13) or (y(3 downto 0) < 4) then
                mark_row <= y(2 downto 0) + 3;
            else
                mark_row <= to_unsigned(GAP_ROW, 3);
            end if;
            underline <= tile_x(0) and tile_y(1) and stdl(y(3 downto 0) >= 2)
                and stdl(y(3 downto 0) < 5);
            if x(3 downto 0) = WORD_SLOT then
                twin <= has_cursor and stdl(shown /= 0) and stdl(shown = cursor_digit);
            end if;
        end if;
    end process shape;

    lettering: process (blank, in_panel, mark_column, mark_glyph, mark_row, plain_column,
        plain_glyph, plain_row) is
    begin
        if (blank = '1') and (in_panel = '0') then
            glyph <= resize(mark_glyph, 6);
            column <= mark_column;
            row <= mark_row;
        else
            glyph <= plain_glyph;
            column <= plain_column;
            row <= plain_row;
        end if;
    end process lettering;

    paint: process (blank, in_cell, ink, marked, no_puzzle, on_cursor, pencil, plain_colour,
        ruled_out, stroke, twin, underline) is
    begin
        if in_cell = '0' then
            colour <= plain_colour;
        elsif (blank = '1') and (ink = '1') and (marked = '1') and (ruled_out = '0')
            and (no_puzzle = '0') then
            colour <= tern_op((on_cursor = '1'), to_unsigned(WHITE, 3), to_unsigned(BLUE, 3));
        elsif (blank = '0') and (ruled_out = '1') and ((stroke = '1') or (underline = '1')) then
            colour <= tern_op((on_cursor = '1'), to_unsigned(YELLOW, 3), to_unsigned(RED, 3));
        elsif (blank = '0') and (stroke = '1') then
            colour <= plain_colour;
        elsif on_cursor = '1' then
            colour <= tern_op((pencil = '1'), to_unsigned(MAGENTA, 3), to_unsigned(BLUE, 3));
        else
            colour <= tern_op((twin = '1'), to_unsigned(YELLOW, 3), to_unsigned(WHITE, 3));
        end if;
    end process paint;

end architecture rtl;
