-- Takes a hint's reason and pencil mode's keys from pages of their own, and fills in numbers.
--
-- In the rows of the clock and of the hints, each 0 in the text stands for the score's next field.
-- A reason takes those rows over, and its 0 stands for the hint's digit.
--
-- Generated from rtl_py/sudoku/screen/caption.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity sudoku_caption is
    port (
        clk         : in  std_logic;
        x           : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y           : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        page        : in  unsigned(3 downto 0);
        reason      : in  unsigned(2 downto 0);  -- of the latest hint; see hint.py
        pencil      : in  std_logic;  -- digits make marks
        -- at most one clock behind `y`; the page, then four bits of row
        text_select : out unsigned(8 downto 0);
        text_rewind : in  std_logic;  -- high until the beam reaches the text
        -- the text's character; NO_GLYPH once the line has ended
        text_glyph  : in  unsigned(5 downto 0);
        -- of that character; GAP_COLUMN from the clock after a rewind
        text_column : in  unsigned(2 downto 0);
        field       : out unsigned(2 downto 0);  -- 0 to 4: hours, minutes, seconds. 5 and 6: hints
        digit       : in  unsigned(3 downto 0);  -- that field's, one clock later
        glyph       : out unsigned(5 downto 0);  -- `text_glyph`, with the numbers filled in
        -- with `reason`: the digit that belongs in its cell
        answer      : in  unsigned(3 downto 0) := (others => '0')
    );
end entity sudoku_caption;

architecture rtl of sudoku_caption is

    constant ODD_PX_BIT : natural := 0;  -- of x: a dot of the font is two pixels wide
    constant FIRST_REASON_ROW : unsigned(3 downto 0) := to_unsigned(4, 4);
    constant FIRST_HINT_FIELD : unsigned(2 downto 0) := to_unsigned(5, 3);
    constant FIRST_REASON_PAGE : unsigned(4 downto 0) := to_unsigned(16, 5);
    constant LAST_COLUMN : unsigned(2 downto 0) := to_unsigned(4, 3);  -- of a character's dots
    constant LAST_REASON_ROW : unsigned(3 downto 0) := to_unsigned(6, 4);
    constant PAGE_PLAY : unsigned(3 downto 0) := to_unsigned(2, 4);
    -- a hint has pointed at a cell
    constant PAGE_OFFER : unsigned(3 downto 0) := to_unsigned(3, 4);
    constant PENCIL_PLAY_PAGE : unsigned(4 downto 0) := to_unsigned(22, 5);
    constant PENCIL_OFFER_PAGE : unsigned(4 downto 0) := to_unsigned(23, 5);
    constant TIME_ROW : unsigned(3 downto 0) := to_unsigned(4, 4);
    constant HINTS_ROW : unsigned(3 downto 0) := to_unsigned(5, 4);

    -- the page that this row comes from
    signal source : unsigned(4 downto 0) := (others => '0');
    signal filler : unsigned(3 downto 0) := (others => '0');  -- what a 0 stands for
    signal field_i : unsigned(2 downto 0) := (others => '0');

begin

    turn_page: process (clk) is
        variable in_reason : boolean;
    begin
        if rising_edge(clk) then
            in_reason := y(8 downto 5) >= FIRST_REASON_ROW and y(8 downto 5) <= LAST_REASON_ROW;
            if page = PAGE_OFFER and in_reason then
                source <= resize(reason, 5) + FIRST_REASON_PAGE;
            elsif page = PAGE_OFFER and pencil = '1' then
                source <= PENCIL_OFFER_PAGE;
            elsif page = PAGE_PLAY and pencil = '1' then
                source <= PENCIL_PLAY_PAGE;
            else
                source <= resize(page, 5);
            end if;
        end if;
    end process turn_page;

    fetch: process (clk) is
    begin
        if rising_edge(clk) then
            -- The gap between two characters is just long enough for the next field to reach
            -- `filler`.
            if text_rewind = '1' then
                if y(8 downto 5) = HINTS_ROW then
                    field_i <= FIRST_HINT_FIELD;
                else
                    field_i <= (others => '0');
                end if;
            elsif x(ODD_PX_BIT) = '1' and text_column = LAST_COLUMN and text_glyph = 0 then
                field_i <= field_i + 1;
            end if;
            if y(8 downto 5) /= TIME_ROW and y(8 downto 5) /= HINTS_ROW then
                filler <= (others => '0');
            elsif page = PAGE_OFFER then
                filler <= answer;
            else
                filler <= digit;
            end if;
        end if;
    end process fetch;

    text_select <= source & y(8 downto 5);
    glyph <= resize(filler, 6) when text_glyph = 0 else text_glyph;

    field <= field_i;

end architecture rtl;
