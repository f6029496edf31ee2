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

    signal run : unsigned(15 downto 0) := (others => '0');
    signal on_page : unsigned(63 downto 0) := (others => '0');
    signal paragraph : unsigned(6 downto 0) := (others => '0');  -- its top bits are its bank
    signal bank : unsigned(1 downto 0) := (others => '0');
    signal line_address : unsigned(7 downto 0) := (others => '0');
    signal start : unsigned(7 downto 0) := (others => '0');
    signal letter_address : unsigned(9 downto 0) := (others => '0');
    signal pointer : unsigned(7 downto 0) := (others => '0');
    signal code : unsigned(5 downto 0) := (others => '0');
    signal place : unsigned(0 downto 0) := (others => '0');
    signal spelling : unsigned(6 downto 0) := (others => '0');
    signal unfinished : std_logic := '0';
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
                place <= to_unsigned(0, 1);
                bank <= paragraph(6 downto FIRST_BANK_BIT);
                pointer <= start;
            elsif (due = '1') and (odd_px = '0') then
                if unfinished = '1' then
                    place <= place + 1;
                else
                    place <= to_unsigned(0, 1);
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
                    when 0 => on_page <= "0000000000001010000000000001100000011100000111110000000000010000";
                    when 1 => on_page <= "0000000000000000000000000000000000111000001101110011010000010000";
                    when 2 => on_page <= "0000000000000100001000000000100000011110001111110000000000010000";
                    when 3 => on_page <= "0000000000000100001000010000100000011110001111110000000000010000";
                    when 4 => on_page <= "0000000000001010000011010010100000011010000001110000000000010000";
                    when 5 => on_page <= "0000000000001010000011010010100000011010000011110000000000010000";
                    when 6 => on_page <= "0000000000001010000000000000000000111100000101110011010100010000";
                    when 7 => on_page <= "0000000000000010000000000000000000111000001111110010011000010000";
                    when 8 => on_page <= "0000000000000110000010010000000000111000001101110000000000011001";
                    when 9 => on_page <= "0000000000000110000010010000000000111000001101110010001100011001";
                    when 10 => on_page <= "0000000000000110000010010000000000111000001101110011001100011001";
                    when 11 => on_page <= "0000000000001010000000000000000000111110000110110000000000011001";
                    when 12 => on_page <= "0000000000101010000000000000000000111000001101110011000000011001";
                    when 13 => on_page <= "0000000000001010000000000000000000111000000100110010011100011001";
                    when 14 => on_page <= "0000000000000010000000000000000000111000001101110011000100010000";
                    when 15 => on_page <= "0000000000000000000000000000000000111000001101110001011000010001";
                    when 16 => on_page <= "0000000000000000000000000000000000111011001111010000000000000000";
                    when 17 => on_page <= "0000000000000000000000000000000000101011001111010000000000000000";
                    when 18 => on_page <= "0000000000000000000000000000000000101101001111010000000000000000";
                    when 19 => on_page <= "0000000000000000000000000000000001011011010111110000000000000000";
                    when 20 => on_page <= "0000000000000000000000000000000000111001010011110000000000000000";
                    when 21 => on_page <= "0000000000000000000000000000000001011011010011010000000000000000";
                    when 22 => on_page <= "0000000000000100001000000000100001001001001111110000000000010000";
                    when 23 => on_page <= "0000000000000100001000010000100001001001001111110000000000010000";
                    when 24 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 25 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 26 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 27 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 28 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 29 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 30 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 31 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 32 => on_page <= "0000000000001010010000100101000101010010010101100000000001000110";
                    when 33 => on_page <= "0001010000101110010000110000000000111010010101110000000001000110";
                    when 34 => on_page <= "0001010000001100000000110000000000111010010101110000000001001110";
                    when 35 => on_page <= "0001010000001100000000110100000100111010010101110000000001011100";
                    when 36 => on_page <= "0001010000001100000000110100100000111010010101110000000001001100";
                    when 37 => on_page <= "0001010000001100000000110100100000111010010101110000000001000100";
                    when 38 => on_page <= "0001010000000000000000000000000000111000001101110000000001011010";
                    when 39 => on_page <= "0001010000001100000000110000000000111010010101110000000001000110";
                    when 40 => on_page <= "0000000000001010000000000010100100011010000001110000000001000110";
                    when 41 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 42 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 43 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 44 => on_page <= "0000000000001110000000000000000000110010010001110101000001001010";
                    when 45 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 46 => on_page <= "0000000000000000000000000110100001110010011001110111000001011110";
                    when 47 => on_page <= "0000000000000000000000000110100100010010011101100111000001011000";
                    when 48 => on_page <= "0000000000001010000000000110000101111010000101010100000000100100";
                    when 49 => on_page <= "0000000000001011000000010110001001111010010111010100000000100100";
                    when 50 => on_page <= "0000000000001010000000000000000000111100000111010100000000100100";
                    when 51 => on_page <= "0000000000000010000000000110001001111010011101110100000000100100";
                    when 52 => on_page <= "0000000000100010011001010110001100111000001101110000000000000000";
                    when 53 => on_page <= "0000000000001011000001010110001001111010010101010100000000100100";
                    when 54 => on_page <= "0110000000000000000000000000000000111000001101110000000000000000";
                    when 55 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 56 => on_page <= "0000000000001010000000000000000001111000011111110000000001100100";
                    when 57 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 58 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 59 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 60 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 61 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when 62 => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
                    when others => on_page <= "0000000000000000000000000000000000111000001101110000000000000000";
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

    look_up: process (code) is
    begin
        case to_integer(code(3 downto 0)) is
            when 0 => run <= "0010010001100100";
            when 1 => run <= "0001101101001110";
            when 2 => run <= "0011111101011100";
            when 3 => run <= "0001011101010010";
            when 4 => run <= "0001011101011000";
            when 5 => run <= "0001010101001010";
            when 6 => run <= "0010010001011100";
            when 7 => run <= "0001000101011101";
            when 8 => run <= "0000111001010101";
            when 9 => run <= "0011111101011101";
            when 10 => run <= "0000111001010110";
            when 11 => run <= "0000111001011111";
            when 12 => run <= "0001101101001010";
            when 13 => run <= "0001001001001101";
            when 14 => run <= "0000000000111110";
            when others => run <= "0000000000111111";
        end case;
    end process look_up;

    spelling <= resize(shift_right(run, to_integer(unsigned'(place & to_unsigned(0, 3)))), 7);

    expand: process (clk) is
    begin
        if rising_edge(clk) then
            if code(5 downto 4) = 3 then
                glyph_i <= spelling(5 downto 0);
                unfinished <= spelling(6);
            else
                glyph_i <= code;
                unfinished <= '0';
            end if;
        end if;
    end process expand;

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
            q       => code
        );

    glyph <= glyph_i;
    column <= column_i;

end architecture rtl;
