-- A menu of the games, beside an emblem of the highlighted one.
--
-- Generated from rtl_py/launcher.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity launcher is
    port (
        clk         : in  std_logic;
        reset       : in  std_logic;
        x           : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y           : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        pressed     : in  std_logic;  -- for one clock, with `key`
        key         : in  unsigned(4 downto 0);  -- a code from keyboard/keys.py
        leave       : in  std_logic;  -- for one clock, from the running game
        -- NO_GAME, or a game's number; one clock after the key
        running     : out unsigned(1 downto 0);
        text_rewind : out std_logic;  -- high until the beam reaches the text
        -- 0 to 6 from the top; GAP_ROW is blank. Taken two clocks after `glyph`
        row         : out unsigned(2 downto 0);
        ink         : in  std_logic;  -- three clocks after `glyph` and `column`
        colour      : out unsigned(2 downto 0)  -- with `ink`
    );
end entity launcher;

architecture rtl of launcher is

    constant ARROW_BIT : natural := 3;
    constant NOT_DIGIT_BIT : natural := 4;
    constant BLACK : unsigned(2 downto 0) := (others => '0');
    constant BLUE : unsigned(2 downto 0) := to_unsigned(1, 3);
    -- the panel starts at this many times eight pixels, as Sudoku's does
    constant PANEL_EIGHTHS : natural := 57;
    constant KEY_ENTER : unsigned(4 downto 0) := "10100";
    constant NO_GAME : unsigned(1 downto 0) := (others => '0');  -- games count from 1
    constant LAST_GAME : unsigned(4 downto 0) := to_unsigned(3, 5);
    constant GRID : unsigned(1 downto 0) := to_unsigned(1, 2);
    constant POLE_ROW : unsigned(3 downto 0) := to_unsigned(5, 4);
    constant TOP_DISC_ROW : unsigned(3 downto 0) := to_unsigned(7, 4);
    constant FIRST_SQUARE : unsigned(3 downto 0) := to_unsigned(3, 4);
    constant CLOSING_SQUARE : unsigned(3 downto 0) := to_unsigned(12, 4);
    constant TOWER : unsigned(1 downto 0) := to_unsigned(2, 2);
    constant WHITE : unsigned(2 downto 0) := to_unsigned(7, 3);
    constant YELLOW : unsigned(2 downto 0) := to_unsigned(6, 3);

    type emblems_type is array (natural range <>) of integer range 0 to 2;
    constant EMBLEMS : emblems_type(3 downto 0) := (
        0 => 1, 1 => 2, 2 => 0, 3 => 0
    );

    type box_edges_type is array (natural range <>) of std_logic;
    constant BOX_EDGES : box_edges_type(15 downto 0) := (
         0 => '1',  1 => '0',  2 => '0',  3 => '1',  4 => '0',  5 => '0',  6 => '1',  7 => '0',
         8 => '0',  9 => '1', 10 => '0', 11 => '0', 12 => '1', 13 => '0', 14 => '0', 15 => '1'
    );

    type reaches_type is array (natural range <>) of integer range 0 to 4;
    constant REACHES : reaches_type(15 downto 0) := (
         0 => 4,  1 => 4,  2 => 4,  3 => 4,  4 => 3,  5 => 2,  6 => 1,  7 => 0,
         8 => 1,  9 => 2, 10 => 3, 11 => 4, 12 => 4, 13 => 4, 14 => 4, 15 => 4
    );

    type widths_type is array (natural range <>) of integer range 0 to 4;
    constant WIDTHS : widths_type(15 downto 0) := (
         0 => 0,  1 => 0,  2 => 0,  3 => 0,  4 => 0,  5 => 0,  6 => 0,  7 => 1,
         8 => 2,  9 => 3, 10 => 4, 11 => 0, 12 => 0, 13 => 0, 14 => 0, 15 => 0
    );

    signal arrow : std_logic := '0';
    signal choice : unsigned(1 downto 0) := (others => '0');
    signal emblem : unsigned(1 downto 0) := (others => '0');
    signal box_across : unsigned(0 downto 0) := (others => '0');
    signal box_down : unsigned(0 downto 0) := (others => '0');
    signal reach : unsigned(2 downto 0) := (others => '0');
    signal disc_width : unsigned(2 downto 0) := (others => '0');
    signal in_panel : std_logic := '0';
    signal in_emblem : std_logic := '0';
    signal lit : std_logic := '0';
    signal panel_colour : unsigned(2 downto 0) := (others => '0');
    signal running_i : unsigned(1 downto 0) := (others => '0');

begin

    menu_choice: entity work.launcher_choice
        port map (
            clk     => clk,
            rewind  => reset,
            move    => arrow,
            forward => key(0),
            last    => "10",
            choice  => choice
        );

    text_panel: entity work.launcher_panel
        port map (
            clk      => clk,
            y        => y,
            has_menu => '1',
            choice   => choice,
            row      => row,
            ink      => ink,
            colour   => panel_colour
        );

    choose: process (clk, reset) is
        variable heeded : boolean;
    begin
        if reset = '1' then
            arrow <= '0';
            running_i <= (others => '0');
        elsif rising_edge(clk) then
            heeded := pressed = '1' and running_i = NO_GAME;
            if heeded and key(NOT_DIGIT_BIT) = '1' and key(ARROW_BIT) = '1' then
                arrow <= '1';
            else
                arrow <= '0';
            end if;
            if leave = '1' then
                running_i <= NO_GAME;
            elsif heeded then
                if key = KEY_ENTER then
                    running_i <= choice + 1;
                elsif key <= LAST_GAME then
                    running_i <= key(1 downto 0);
                end if;
            end if;
        end if;
    end process choose;

    emblem <= to_unsigned(EMBLEMS(to_integer(choice)), 2);
    box_across <= (0 => BOX_EDGES(to_integer(x(8 downto 5))));
    box_down <= (0 => BOX_EDGES(to_integer(y(8 downto 5))));
    reach <= to_unsigned(REACHES(to_integer(x(8 downto 5))), 3);
    disc_width <= to_unsigned(WIDTHS(to_integer(y(8 downto 5))), 3);

    shape: process (clk) is
        variable edge_across : boolean;
        variable edge_down : boolean;
        variable across : boolean;
        variable down : boolean;
        variable begun : boolean;
        variable ruled_across : boolean;
        variable ruled_down : boolean;
        variable pole_rows : boolean;
        variable pole : boolean;
        variable scrambled : boolean;
    begin
        if rising_edge(clk) then
            if x(2 downto 0) = 7 then
                if x(9 downto 3) >= PANEL_EIGHTHS - 1 and x(9 downto 8) /= 3 then
                    in_panel <= '1';
                else
                    in_panel <= '0';
                end if;
            end if;
            edge_across := x(4 downto 2) = 0;
            edge_down := y(4 downto 2) = 0;
            across := x(8 downto 5) < CLOSING_SQUARE
                or (x(8 downto 5) = CLOSING_SQUARE and edge_across);
            down := y(8 downto 5) < CLOSING_SQUARE
                or (y(8 downto 5) = CLOSING_SQUARE and edge_down);
            begun := x(8 downto 5) >= FIRST_SQUARE and y(8 downto 5) >= FIRST_SQUARE and x(9) = '0';
            if begun and across and down then
                in_emblem <= '1';
            else
                in_emblem <= '0';
            end if;
            if emblem = GRID then
                ruled_across := edge_across and (box_across(0) = '1' or x(1 downto 0) = 0);
                ruled_down := edge_down and (box_down(0) = '1' or y(1 downto 0) = 0);
                if not (ruled_across or ruled_down) then
                    lit <= '1';
                else
                    lit <= '0';
                end if;
            elsif emblem = TOWER then
                pole_rows := y(8 downto 5) >= POLE_ROW and y(8 downto 5) < TOP_DISC_ROW;
                pole := pole_rows and reach = 0 and x(4) /= x(3) and x(3) = x(2);
                if pole or (reach < disc_width and not edge_down) then
                    lit <= '1';
                else
                    lit <= '0';
                end if;
            else
                scrambled := x(5 downto 1) = (y(5 downto 1) xor (y(2) & y(6) & x(6) & y(1) & y(7)));
                if scrambled and y(3) = '0' then
                    lit <= '1';
                else
                    lit <= '0';
                end if;
            end if;
        end if;
    end process shape;

    text_rewind <= not in_panel;
    colour <= panel_colour when in_panel = '1' else
              BLUE when in_emblem = '0' else
              BLACK when lit = '0' else
              WHITE when emblem = GRID else
              YELLOW;

    running <= running_i;

end architecture rtl;
