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

    constant PAGES_PER_CHAPTER : natural := 16;  -- the words of one LUT
    constant GAP_COLUMN : unsigned(2 downto 0) := to_unsigned(5, 3);

    type contents_type is array (natural range <>) of unsigned(62 downto 0);
    constant CONTENTS : contents_type(63 downto 0) := (
         0 => "000" & x"00A00181C1F0010",  1 => "000" & x"000000038373410",
         2 => "000" & x"00420081E3F0010",  3 => "000" & x"00421081E3F0010",
         4 => "000" & x"00A0D281A070010",  5 => "000" & x"00A0D281A0F0010",
         6 => "000" & x"00A00003C173510",  7 => "000" & x"0020000383F2610",
         8 => "000" & x"006090038370019",  9 => "000" & x"006090038372319",
        10 => "000" & x"006090038373319", 11 => "000" & x"00A00003E1B0019",
        12 => "000" & x"02A000038373019", 13 => "000" & x"00A000038132719",
        14 => "000" & x"002000038373110", 15 => "000" & x"000000038371611",
        16 => "000" & x"00000003B3D0000", 17 => "000" & x"00000002B3D0000",
        18 => "000" & x"00000002D3D0000", 19 => "000" & x"00000005B5F0000",
        20 => "000" & x"0000000394F0000", 21 => "000" & x"00000005B4D0000",
        22 => "000" & x"0042008493F0010", 23 => "000" & x"0042108493F0010",
        24 => "000" & x"000000038370000", 25 => "000" & x"000000038370000",
        26 => "000" & x"000000038370000", 27 => "000" & x"000000038370000",
        28 => "000" & x"000000038370000", 29 => "000" & x"000000038370000",
        30 => "000" & x"000000038370000", 31 => "000" & x"000000038370000",
        32 => "000" & x"00A425152560046", 33 => "001" & x"42E43003A570046",
        34 => "001" & x"40C03003A57004E", 35 => "001" & x"40C03413A57005C",
        36 => "001" & x"40C03483A57004C", 37 => "001" & x"40C03483A570044",
        38 => "001" & x"40000003837005A", 39 => "001" & x"40C03003A570046",
        40 => "000" & x"00A00291A070046", 41 => "000" & x"000000038370000",
        42 => "000" & x"000000038370000", 43 => "000" & x"000000038370000",
        44 => "000" & x"00E00003247504A", 45 => "000" & x"000000038370000",
        46 => "000" & x"00000687267705E", 47 => "000" & x"000006912767058",
        48 => "000" & x"00A00617A154024", 49 => "000" & x"00B01627A5D4024",
        50 => "000" & x"00A00003C1D4024", 51 => "000" & x"00200627A774024",
        52 => "000" & x"022656338370000", 53 => "000" & x"00B05627A554024",
        54 => "110" & x"000000038370000", 55 => "000" & x"000000038370000",
        56 => "000" & x"00A0000787F0064", 57 => "000" & x"000000038370000",
        58 => "000" & x"000000038370000", 59 => "000" & x"000000038370000",
        60 => "000" & x"000000038370000", 61 => "000" & x"000000038370000",
        62 => "000" & x"000000038370000", 63 => "000" & x"000000038370000"
    );

    type spellings_type is array (natural range <>) of integer range 62 to 16221;
    constant SPELLINGS : spellings_type(15 downto 0) := (
         0 =>  9316,  1 =>  6990,  2 => 16220,  3 =>  5970,
         4 =>  5976,  5 =>  5450,  6 =>  9308,  7 =>  4445,
         8 =>  3669,  9 => 16221, 10 =>  3670, 11 =>  3679,
        12 =>  6986, 13 =>  4685, 14 =>    62, 15 =>    63
    );

    signal on_page : unsigned(63 downto 0) := (others => '0');
    signal paragraph : unsigned(6 downto 0) := (others => '0');  -- its top bits are its bank
    signal bank : unsigned(1 downto 0) := (others => '0');
    signal line_address : unsigned(7 downto 0) := (others => '0');
    signal start : unsigned(7 downto 0) := (others => '0');
    signal pointer : unsigned(7 downto 0) := (others => '0');
    signal letter_address : unsigned(9 downto 0) := (others => '0');
    signal code : unsigned(5 downto 0) := (others => '0');
    signal place : unsigned(0 downto 0) := (others => '0');
    signal spelling : unsigned(6 downto 0) := (others => '0');
    signal unfinished : std_logic := '0';
    signal run : unsigned(15 downto 0) := (others => '0');
    signal glyph_i : unsigned(5 downto 0) := (others => '0');
    signal column_i : unsigned(2 downto 0) := (others => '0');

begin

    line_address <= paragraph & line(0);
    letter_address <= bank & pointer;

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
                bank <= paragraph(6 downto 5);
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
        variable widened : unsigned(5 downto 0);
        variable contents_half : contents_type(31 downto 0);
    begin
        contents_half := CONTENTS(31 downto 0);
        widened := (others => '0');
        on_page <= (others => '0');
        for chapter in 0 to 3 loop
            if line(9 downto 8) = chapter then
                widened := PAGES_PER_CHAPTER * chapter + resize(line(7 downto 4), 6);
                -- In two steps, or synthesis would spend a memory block on it.
                if widened(5) = '1' then
                    contents_half := CONTENTS(63 downto 32);
                else
                    contents_half := CONTENTS(31 downto 0);
                end if;
                on_page <= resize(contents_half(to_integer(resize(to_unsigned(PAGES_PER_CHAPTER * chapter,
                    6), 5) + resize(line(7 downto 4), 5))), 64);
            end if;
        end loop;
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

    lines_rom: entity work.puzzles_lines_rom
        port map (
            clk     => clk,
            address => line_address,
            q       => start
        );

    letters_rom: entity work.puzzles_letters_rom
        port map (
            clk     => clk,
            address => letter_address,
            q       => code
        );

    glyph <= glyph_i;
    column <= column_i;

end architecture rtl;
