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

entity hanoi_text is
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
end entity hanoi_text;

architecture rtl of hanoi_text is

    constant FIRST_BANK_BIT : integer := 6;
    constant PAGES_PER_CHAPTER : integer := 16;
    constant CHAPTERS : integer := 1;
    constant GAP_COLUMN : integer := 5;

    signal run : unsigned(15 downto 0) := (others => '0');
    signal on_page : unsigned(63 downto 0) := (others => '0');
    signal paragraph : unsigned(6 downto 0) := (others => '0');  -- its top bits are its bank
    signal bank : unsigned(0 downto 0) := (others => '0');
    signal line_address : unsigned(7 downto 0) := (others => '0');
    signal start : unsigned(7 downto 0) := (others => '0');
    signal letter_address : unsigned(8 downto 0) := (others => '0');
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
            if signed(shift_right(resize(line, 9), 8)) = chapter then
                case ((PAGES_PER_CHAPTER * chapter) + to_integer(line(7 downto 4))) is
                    when 0 => on_page <= "0000000000100000000000000000110000000100000100110100001000000101";
                    when 1 => on_page <= "0000001000100110000010010101100000010100000101110100001000000101";
                    when 2 => on_page <= "0000001000100010000010000101100000010100000101110100001000000111";
                    when 3 => on_page <= "0000001000100010000010000000101000010100000101110100001000001011";
                    when 4 => on_page <= "0000001000100010000010000000111000010100000101110100001000000001";
                    when 5 => on_page <= "0000001000100010000010000000111000010100000101110100001000000011";
                    when 6 => on_page <= "0000001001100110000000000101100001010000010101100100001000000110";
                    when 7 => on_page <= "0000001000100010000010000101100000010100000101110100001000000101";
                    when 8 => on_page <= "0000000000100000000000000001101001000100000101100100001000000101";
                    when 9 => on_page <= "0000000001100110000000000101100001010000010101100100001001001101";
                    when 10 => on_page <= "0000000001100110000000000101100001010000010101100100001001001101";
                    when 11 => on_page <= "0000000001100110000000000101100001010000010101100100001001001101";
                    when 12 => on_page <= "0000000001100100000000000101100001000000010101110110001001000111";
                    when 13 => on_page <= "0000000001100110000000000101100001010000010101100100001001001101";
                    when 14 => on_page <= "0000000001100110000000000101111001010100010100110110000001000011";
                    when others => on_page <= "0000000001100110000000000100101000010000010100100110000001001100";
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
            when 1 => run <= "0001010101010101";
            when 2 => run <= "0000111001011111";
            when 3 => run <= "0001011101011000";
            when 4 => run <= "0000101001100100";
            when 5 => run <= "0001101101001110";
            when 6 => run <= "0011111101011100";
            when 7 => run <= "0011111101011101";
            when 8 => run <= "0001110001100100";
            when 9 => run <= "0000110101100100";
            when 10 => run <= "0001110001010010";
            when 11 => run <= "0001011101001110";
            when 12 => run <= "0001011101010010";
            when 13 => run <= "0001011001100100";
            when 14 => run <= "0011111101001101";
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

    the_hanoi_lines_rom: entity work.hanoi_lines_rom
        port map (
            clk     => clk,
            address => line_address,
            q       => start
        );

    the_hanoi_letters_rom: entity work.hanoi_letters_rom
        port map (
            clk     => clk,
            address => letter_address,
            q       => code
        );

    glyph <= glyph_i;
    column <= column_i;

end architecture rtl;
