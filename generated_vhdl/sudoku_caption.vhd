-- Takes a hint's reason and pencil mode's keys from pages of their own, and fills in numbers.
--
-- In the rows of the clock and of the hints, each 0 in the text stands for the next field.
--
-- Generated from rtl_py/sudoku/screen/caption.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_caption is
    port (
        clk         : in  std_logic;
        x           : in  unsigned(9 downto 0);
        y           : in  unsigned(9 downto 0);
        page        : in  unsigned(3 downto 0);
        reason      : in  unsigned(2 downto 0);
        pencil      : in  std_logic;
        text_select : out unsigned(8 downto 0);  -- one clock behind `y`
        text_rewind : in  std_logic;
        text_glyph  : in  unsigned(5 downto 0);
        text_column : in  unsigned(2 downto 0);
        field       : out unsigned(2 downto 0);  -- for sudoku_score
        digit       : in  unsigned(3 downto 0);
        glyph       : out unsigned(5 downto 0)  -- `text_glyph`, with the fields filled in
    );
end entity sudoku_caption;

architecture rtl of sudoku_caption is

    constant FIRST_ITEM_ROW : integer := 4;
    constant FIRST_HINT_FIELD : integer := 5;
    constant FIRST_REASON_PAGE : integer := 16;
    constant PAGE_PLAY : integer := 2;
    constant PAGE_OFFER : integer := 3;
    constant PENCIL_PLAY_PAGE : integer := 22;
    constant PENCIL_OFFER_PAGE : integer := 23;
    constant TIME_ROW : integer := 4;
    constant HINTS_ROW : integer := 5;

    signal has_fields : std_logic := '0';
    signal text_select_i : unsigned(8 downto 0) := (others => '0');
    signal field_i : unsigned(2 downto 0) := (others => '0');

begin

    choose: process (clk) is
    begin
        if rising_edge(clk) then
            text_select_i(3 downto 0) <= y(8 downto 5);
            if (page = PAGE_OFFER) and (y(8 downto 5) < FIRST_ITEM_ROW) then
                text_select_i(8 downto 4) <= resize(reason, 5) + FIRST_REASON_PAGE;
            elsif (page = PAGE_OFFER) and (pencil = '1') then
                text_select_i(8 downto 4) <= to_unsigned(PENCIL_OFFER_PAGE, 5);
            elsif (page = PAGE_PLAY) and (pencil = '1') then
                text_select_i(8 downto 4) <= to_unsigned(PENCIL_PLAY_PAGE, 5);
            else
                text_select_i(8 downto 4) <= resize(page, 5);
            end if;
            has_fields <= stdl(y(8 downto 5) = TIME_ROW) or stdl(y(8 downto 5) = HINTS_ROW);
            if text_rewind = '1' then
                field_i <= tern_op((y(8 downto 5) = HINTS_ROW), to_unsigned(FIRST_HINT_FIELD, 3),
                    to_unsigned(0, 3));
            elsif (x(0) = '1') and (text_column = 4) and (text_glyph = 0) then
                field_i <= field_i + 1;
            end if;
        end if;
    end process choose;

    fill: process (digit, has_fields, text_glyph) is
    begin
        if (has_fields = '1') and (text_glyph = 0) then
            glyph <= resize(digit, 6);
        else
            glyph <= text_glyph;
        end if;
    end process fill;

    text_select <= text_select_i;
    field <= field_i;

end architecture rtl;
