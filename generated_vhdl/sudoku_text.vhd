-- Spells one line of a book, at two pixels a dot and twelve a character.
--
-- One ROM says where the line starts in a second, and a pointer runs on from there. So a line
-- costs only its own letters, and pages share lines for nothing. In a book with syllables, a spare
-- code stands for several glyphs; `line` is then needed one clock sooner.
--
-- Generated from rtl_py/vga/text.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity sudoku_text is
    port (
        clk    : in  std_logic;
        odd_px : in  std_logic;  -- bit 0 of x
        -- page, then four bits of row; steady for the last five clocks of `rewind`
        line   : in  unsigned(7 downto 0);
        -- high until the beam reaches the text, which starts at the next even x
        rewind : in  std_logic;
        glyph  : out unsigned(5 downto 0);  -- for the font; NO_GLYPH once the line has ended
        -- for the font; GAP_COLUMN from the clock after `rewind` rises
        column : out unsigned(2 downto 0)
    );
end entity sudoku_text;

architecture rtl of sudoku_text is

    constant GAP_COLUMN : unsigned(2 downto 0) := to_unsigned(5, 3);

    signal line_address : unsigned(7 downto 0) := (others => '0');
    signal start : unsigned(7 downto 0) := (others => '0');
    signal pointer : unsigned(7 downto 0) := (others => '0');
    signal letter_address : unsigned(7 downto 0) := (others => '0');
    signal glyph_i : unsigned(5 downto 0) := (others => '0');
    signal column_i : unsigned(2 downto 0) := (others => '0');

begin

    line_address <= line;
    letter_address <= pointer;

    count_columns: process (clk) is
    begin
        if rising_edge(clk) then
            if rewind = '1' then
                column_i <= GAP_COLUMN;
            elsif odd_px = '1' then
                if column_i(2) = '1' and column_i(0) = '1' then
                    column_i <= (others => '0');
                else
                    column_i <= column_i + 1;
                end if;
            end if;
        end if;
    end process count_columns;

    spell: process (clk) is
        variable due : boolean;
    begin
        if rising_edge(clk) then
            -- Of the glyphs, only NO_GLYPH has both its top and both its bottom bits set.
            due := column_i(2) = '1' and column_i(0) = '0'
                and (glyph_i(5 downto 4) /= "11" or glyph_i(1 downto 0) /= "11");
            if rewind = '1' then
                pointer <= start;
            elsif due and odd_px = '1' then
                -- The gap gives the ROM its two clocks.
                pointer <= pointer + 1;
            end if;
        end if;
    end process spell;

    lines_rom: entity work.sudoku_lines_rom
        port map (
            clk     => clk,
            address => line_address,
            q       => start
        );

    letters_rom: entity work.sudoku_letters_rom
        port map (
            clk     => clk,
            address => letter_address,
            q       => glyph_i
        );

    glyph <= glyph_i;
    column <= column_i;

end architecture rtl;
