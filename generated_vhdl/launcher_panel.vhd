-- Paints 15 rows of text, 32 lines each, on blue. Row y / 32 is the one to ask the text for.
--
-- Generated from rtl_py/vga/panel.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity launcher_panel is
    port (
        clk      : in  std_logic;
        y        : in  unsigned(9 downto 0);
        has_menu : in  std_logic;
        -- the item to highlight, if `has_menu`; shows one clock later
        choice   : in  unsigned(1 downto 0);
        row      : out unsigned(2 downto 0);  -- for the font
        ink      : in  std_logic;  -- from the font
        -- with `ink`; a row has its colours from its second clock
        colour   : out unsigned(2 downto 0)
    );
end entity launcher_panel;

architecture rtl of launcher_panel is

    constant BLUE : integer := 1;
    constant CYAN : integer := 3;
    constant FIRST_ITEM_ROW : integer := 4;
    constant FIRST_KEYS_ROW : integer := 9;
    constant GAP_ROW : integer := 7;
    constant WHITE : integer := 7;
    constant YELLOW : integer := 6;

    signal item : unsigned(3 downto 0) := (others => '0');
    signal chosen : std_logic := '0';
    signal in_heading : std_logic := '0';
    signal in_keys : std_logic := '0';

begin

    place: process (y) is
    begin
        item <= y(8 downto 5) - FIRST_ITEM_ROW;
        -- Dots are two lines high, and start on the row's ninth line.
        if y(4) /= y(3) then
            row <= y(3 downto 1) xor to_unsigned(4, 3);
        else
            row <= to_unsigned(GAP_ROW, 3);
        end if;
    end process place;

    compare: process (clk) is
    begin
        if rising_edge(clk) then
            chosen <= has_menu and stdl(item = choice);
            in_heading <= stdl(y(8 downto 5) < FIRST_ITEM_ROW);
            in_keys <= stdl(y(8 downto 5) >= FIRST_KEYS_ROW);
        end if;
    end process compare;

    paint: process (chosen, in_heading, in_keys, ink) is
    begin
        if chosen = '1' then
            colour <= tern_op((ink = '1'), to_unsigned(BLUE, 3), to_unsigned(WHITE, 3));
        elsif ink = '0' then
            colour <= to_unsigned(BLUE, 3);
        elsif in_heading = '1' then
            colour <= to_unsigned(YELLOW, 3);
        else
            colour <= tern_op((in_keys = '1'), to_unsigned(CYAN, 3), to_unsigned(WHITE, 3));
        end if;
    end process paint;

end architecture rtl;
