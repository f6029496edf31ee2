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

    constant GAP_COLUMN : unsigned(2 downto 0) := to_unsigned(5, 3);

    type contents_type is array (natural range <>) of unsigned(57 downto 0);
    constant CONTENTS : contents_type(15 downto 0) := (
         0 => "00" & x"20000C04134205",  1 => "10" & x"26095814174205",
         2 => "10" & x"22085814174207",  3 => "10" & x"22080A1417420B",
         4 => "10" & x"22080E14174201",  5 => "10" & x"22080E14174203",
         6 => "10" & x"66005850564206",  7 => "10" & x"22085814174205",
         8 => "00" & x"20001A44164205",  9 => "00" & x"6600585056424D",
        10 => "00" & x"6600585056424D", 11 => "00" & x"6600585056424D",
        12 => "00" & x"64005840576247", 13 => "00" & x"6600585056424D",
        14 => "00" & x"66005E54536043", 15 => "00" & x"66004A1052604C"
    );

    type spellings_type is array (natural range <>) of integer range 63 to 16221;
    constant SPELLINGS : spellings_type(15 downto 0) := (
         0 =>  9316,  1 =>  5461,  2 =>  3679,  3 =>  5976,
         4 =>  2660,  5 =>  6990,  6 => 16220,  7 => 16221,
         8 =>  7268,  9 =>  3428, 10 =>  7250, 11 =>  5966,
        12 =>  5970, 13 =>  5732, 14 => 16205, 15 =>    63
    );

    signal on_page : unsigned(63 downto 0) := (others => '0');
    signal paragraph : unsigned(6 downto 0) := (others => '0');  -- its top bits are its bank
    signal bank : unsigned(0 downto 0) := (others => '0');
    signal line_address : unsigned(7 downto 0) := (others => '0');
    signal start : unsigned(7 downto 0) := (others => '0');
    signal pointer : unsigned(7 downto 0) := (others => '0');
    signal letter_address : unsigned(8 downto 0) := (others => '0');
    signal code : unsigned(5 downto 0) := (others => '0');
    signal place : unsigned(0 downto 0) := (others => '0');
    signal spelling : unsigned(6 downto 0) := (others => '0');
    signal unfinished : std_logic := '0';
    signal run : unsigned(15 downto 0) := (others => '0');
    signal glyph_i : unsigned(5 downto 0) := (others => '0');
    signal column_i : unsigned(2 downto 0) := (others => '0');

begin

    line_address <= paragraph & line(0);
    letter_address <= bank(0) & pointer;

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
                place <= (others => '0');
                bank <= paragraph(6 downto 6);
                pointer <= start;
            else
                -- As below, but a clock sooner, for the register in `expand`.
                if due and odd_px = '0' then
                    if unfinished = '1' then
                        place <= place + 1;
                    else
                        place <= (others => '0');
                        pointer <= pointer + 1;
                    end if;
                end if;
            end if;
        end if;
    end process spell;

    -- By chapter, page and row: one table of all rows takes half as many LUTs again.
    open_page: process (line) is
        variable contents_half : contents_type(7 downto 0);
    begin
        on_page <= (others => '0');
        -- In two steps, or synthesis would spend a memory block on it.
        if line(7) = '1' then
            contents_half := CONTENTS(15 downto 8);
        else
            contents_half := CONTENTS(7 downto 0);
        end if;
        on_page <= resize(contents_half(to_integer(line(6 downto 4))), 64);
    end process open_page;

    find_row: process (clk) is
    begin
        if rising_edge(clk) then
            paragraph <= resize(shift_right(on_page(62 downto 0),
                to_integer(unsigned'(line(3 downto 1) & "000"))), 7);
        end if;
    end process find_row;

    run <= to_unsigned(SPELLINGS(to_integer(code(3 downto 0))), 16);

    spelling <= resize(shift_right(run(14 downto 0), to_integer(unsigned'(place(0) & "000"))), 7);

    expand: process (clk) is
    begin
        if rising_edge(clk) then
            if code(5 downto 4) = "11" then
                glyph_i <= spelling(5 downto 0);
                unfinished <= spelling(6);
            else
                glyph_i <= code;
                unfinished <= '0';
            end if;
        end if;
    end process expand;

    lines_rom: entity work.hanoi_lines_rom
        port map (
            clk     => clk,
            address => line_address,
            q       => start
        );

    letters_rom: entity work.hanoi_letters_rom
        port map (
            clk     => clk,
            address => letter_address,
            q       => code
        );

    glyph <= glyph_i;
    column <= column_i;

end architecture rtl;
