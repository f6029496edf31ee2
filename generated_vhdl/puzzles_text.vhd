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
use work.pck_myhdl_011.all;

entity puzzles_text is
    port (
        clk    : in  std_logic;
        odd_px : in  std_logic;  -- bit 0 of x
        -- page, then four bits of row; steady for the last five clocks of `rewind`
        line   : in  unsigned(9 downto 0);
        -- high until the beam reaches the text, which starts at the next even x
        rewind : in  std_logic;
        glyph  : out unsigned(5 downto 0);  -- for the font; NO_GLYPH once the line has ended
        -- for the font; GAP_COLUMN from the clock after `rewind` rises
        column : out unsigned(2 downto 0)
    );
end entity puzzles_text;

architecture rtl of puzzles_text is

    constant FIRST_BANK_BIT : integer := 5;
    constant PAGES_PER_CHAPTER : integer := 16;
    constant CHAPTERS : integer := 4;
    constant GAP_COLUMN : integer := 5;

    signal on_page : unsigned(63 downto 0) := (others => '0');
    signal paragraph : unsigned(6 downto 0) := (others => '0');  -- its top bits are its bank
    signal bank : unsigned(1 downto 0) := (others => '0');
    signal line_address : unsigned(7 downto 0) := (others => '0');
    signal start : unsigned(7 downto 0) := (others => '0');
    signal letter_address : unsigned(9 downto 0) := (others => '0');
    signal pointer : unsigned(7 downto 0) := (others => '0');
    signal glyph_i : unsigned(5 downto 0) := (others => '0');
    signal column_i : unsigned(2 downto 0) := (others => '0');

begin

    line_address <= unsigned'(paragraph & line(0));
    letter_address <= unsigned'(bank & pointer);

    count_columns: process (clk) is
    begin
        if rising_edge(clk) then
            if rewind = '1' then
                column_i <= to_unsigned(GAP_COLUMN, 3);
            elsif odd_px = '1' then
                if (column_i(2) = '1') and (column_i(0) = '1') then
                    column_i <= to_unsigned(0, 3);
                else
                    column_i <= column_i + 1;
                end if;
            end if;
        end if;
    end process count_columns;

    spell: process (clk) is
        variable due: std_logic;
    begin
        if rising_edge(clk) then
            -- Of the glyphs, only NO_GLYPH has both its top and both its bottom bits set.
            due := column_i(2) and not column_i(0)
                and (stdl(glyph_i(5 downto 4) /= 3) or stdl(glyph_i(1 downto 0) /= 3));
            if rewind = '1' then
                bank <= paragraph(6 downto FIRST_BANK_BIT);
                pointer <= start;
            else
                if (due = '1') and (odd_px = '1') then
                    -- The gap gives the ROM its two clocks.
                    pointer <= pointer + 1;
                end if;
            end if;
        end if;
    end process spell;

    open_page: process (line) is
    begin
        on_page <= to_unsigned(0, 64);
        for chapter in 0 to CHAPTERS-1 loop
            if signed(shift_right(resize(line, 11), 8)) = chapter then
                case ((PAGES_PER_CHAPTER * chapter) + to_integer(line(7 downto 4))) is
                    when 0 => on_page <= "0000001100000010000000110001000000001011000110100000001100000000";
                    when 1 => on_page <= "0000001100000011000000110000001100000011000000110010000100000000";
                    when 2 => on_page <= "0000001100001010000010010000100000000111001000100000001100000000";
                    when 3 => on_page <= "0000001100001010000011010000100000000111001000100000001100000000";
                    when 4 => on_page <= "0000001100000010000100010010000000100011000100100000001100000000";
                    when 5 => on_page <= "0000001100000010000100010010000000100011000111100000001100000000";
                    when 6 => on_page <= "0000001100000010000000110000001100101011000111110010010100000000";
                    when 7 => on_page <= "0000001100000110000000110000001100000011001000100010100100000000";
                    when 8 => on_page <= "0000001100001110000001010000001100000011000000110000001100000100";
                    when 9 => on_page <= "0000001100001110000001010000001100000011000000110010110100000100";
                    when 10 => on_page <= "0000001100001110000001010000001100000011000000110011000100000100";
                    when 11 => on_page <= "0000001100000010000000110000001100101111000110110000001100000100";
                    when 12 => on_page <= "0000001100101010000000110000001100000011000000110011010100000100";
                    when 13 => on_page <= "0000001100000010000000110000001100000011001011100011100100000100";
                    when 14 => on_page <= "0000001100000110000000110000001100000011000000110011110100000000";
                    when 15 => on_page <= "0000001100000011000000110000001100000011000000110001010100010100";
                    when 16 => on_page <= "0000001100000011000000110000001100110011001001100000001100000011";
                    when 17 => on_page <= "0000001100000011000000110000001100110111001001100000001100000011";
                    when 18 => on_page <= "0000001100000011000000110000001100111011001001100000001100000011";
                    when 19 => on_page <= "0000001100000011000000110000001101000111010001100000001100000011";
                    when 20 => on_page <= "0000001100000011000000110000001100111111010010100000001100000011";
                    when 21 => on_page <= "0000001100000011000000110000001101000111010011100000001100000011";
                    when 22 => on_page <= "0000001100001010000010010000100001001011001000100000001100000000";
                    when 23 => on_page <= "0000001100001010000011010000100001001011001000100000001100000000";
                    when 24 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 25 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 26 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 27 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 28 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 29 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 30 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 31 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 32 => on_page <= "0000001100000010010000010100010001010011010100100000001101000000";
                    when 33 => on_page <= "0000001100010111010001010100100001000011010000100000001101000000";
                    when 34 => on_page <= "0000001100000110000000010000110001000011010000100000001101000000";
                    when 35 => on_page <= "0000001100000110000000010001100001010111010000100000001101000000";
                    when 36 => on_page <= "0000001100000110000000010000110001001111010000100000001101000000";
                    when 37 => on_page <= "0000001100000110000000010000110001001111010000100000001101000000";
                    when 38 => on_page <= "0000001100000110000000110000001100000011000000110000001101000000";
                    when 39 => on_page <= "0000001100000110000000010000110001000011010000100000001101000000";
                    when 40 => on_page <= "0000001100000010000000110010010000100011000100100000001101000000";
                    when 41 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 42 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 43 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 44 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 45 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 46 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 47 => on_page <= "0011000001010110010011010101000000101000000011110100100101001100";
                    when 48 => on_page <= "0000001100000010000000110000001101100011000100110110000101100000";
                    when 49 => on_page <= "0000001100010110000110010000001100100111010110100110000101100000";
                    when 50 => on_page <= "0000001100000010000000110000001100101100000111000110000101100000";
                    when 51 => on_page <= "0000001100000110000000110000001100100111011000100110000101100000";
                    when 52 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 53 => on_page <= "0000001100010110000111010000001100100111010111100110000101100000";
                    when 54 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 55 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 56 => on_page <= "0000001100000010000000110000001101100111011001100000001101100100";
                    when 57 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 58 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 59 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 60 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 61 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when 62 => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                    when others => on_page <= "0000001100000011000000110000001100000011000000110000001100000011";
                end case;
            end if;
        end loop;
    end process open_page;

    find_row: process (clk) is
    begin
        if rising_edge(clk) then
            paragraph <= resize(shift_right(on_page,
                to_integer(unsigned'(line(3 downto 1) & to_unsigned(0, 3)))), 7);
        end if;
    end process find_row;

    the_puzzles_lines_rom: entity work.puzzles_lines_rom
        port map (
            clk     => clk,
            address => line_address,
            q       => start
        );

    the_puzzles_letters_rom: entity work.puzzles_letters_rom
        port map (
            clk     => clk,
            address => letter_address,
            q       => glyph_i
        );

    glyph <= glyph_i;
    column <= column_i;

end architecture rtl;
