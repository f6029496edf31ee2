-- A menu of the games, beside an emblem of the highlighted one.
--
-- Generated from rtl_py/launcher.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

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

    constant ARROW_BIT : integer := 3;
    constant NOT_DIGIT_BIT : integer := 4;
    constant BLACK : integer := 0;
    constant BLUE : integer := 1;
    constant PANEL_EIGHTHS : integer := 57;
    constant KEY_ENTER : integer := 20;
    constant NO_GAME : integer := 0;
    constant LAST_GAME : integer := 3;
    constant GRID : integer := 1;
    constant POLE_ROW : integer := 5;
    constant TOP_DISC_ROW : integer := 7;
    constant FIRST_SQUARE : integer := 3;
    constant CLOSING_SQUARE : integer := 12;
    constant TOWER : integer := 2;
    constant WHITE : integer := 7;
    constant YELLOW : integer := 6;

    signal arrow : std_logic := '0';
    signal choice : unsigned(1 downto 0) := (others => '0');
    signal emblem : unsigned(1 downto 0) := (others => '0');
    signal box_across : unsigned(0 downto 0) := (others => '0');
    signal box_down : unsigned(0 downto 0) := (others => '0');
    signal disc_width : unsigned(2 downto 0) := (others => '0');
    signal reach : unsigned(2 downto 0) := (others => '0');
    signal in_emblem : std_logic := '0';
    signal in_panel : std_logic := '0';
    signal lit : std_logic := '0';
    signal panel_colour : unsigned(2 downto 0) := (others => '0');
    signal running_i : unsigned(1 downto 0) := (others => '0');

begin

    the_launcher_choice: entity work.launcher_choice
        port map (
            clk     => clk,
            rewind  => reset,
            move    => arrow,
            forward => key(0),
            last    => "10",
            choice  => choice
        );

    the_launcher_panel: entity work.launcher_panel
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
        variable heeded: std_logic;
    begin
        if reset = '1' then
            arrow <= '0';
            running_i <= to_unsigned(0, 2);
        elsif rising_edge(clk) then
            heeded := pressed and stdl(running_i = NO_GAME);
            arrow <= heeded and key(NOT_DIGIT_BIT) and key(ARROW_BIT);
            if leave = '1' then
                running_i <= to_unsigned(NO_GAME, 2);
            elsif heeded = '1' then
                if key = KEY_ENTER then
                    running_i <= choice + 1;
                elsif key <= LAST_GAME then
                    running_i <= resize(key, 2);
                end if;
            end if;
        end if;
    end process choose;

    position: process (choice, x, y) is
    begin
        case to_integer(choice) is
            when 0 => emblem <= "01";
            when 1 => emblem <= "10";
            when others => emblem <= "00";
        end case;
        case to_integer(x(8 downto 5)) is
            when 0 => box_across <= "1";
            when 1 => box_across <= "0";
            when 2 => box_across <= "0";
            when 3 => box_across <= "1";
            when 4 => box_across <= "0";
            when 5 => box_across <= "0";
            when 6 => box_across <= "1";
            when 7 => box_across <= "0";
            when 8 => box_across <= "0";
            when 9 => box_across <= "1";
            when 10 => box_across <= "0";
            when 11 => box_across <= "0";
            when 12 => box_across <= "1";
            when 13 => box_across <= "0";
            when 14 => box_across <= "0";
            when others => box_across <= "1";
        end case;
        case to_integer(y(8 downto 5)) is
            when 0 => box_down <= "1";
            when 1 => box_down <= "0";
            when 2 => box_down <= "0";
            when 3 => box_down <= "1";
            when 4 => box_down <= "0";
            when 5 => box_down <= "0";
            when 6 => box_down <= "1";
            when 7 => box_down <= "0";
            when 8 => box_down <= "0";
            when 9 => box_down <= "1";
            when 10 => box_down <= "0";
            when 11 => box_down <= "0";
            when 12 => box_down <= "1";
            when 13 => box_down <= "0";
            when 14 => box_down <= "0";
            when others => box_down <= "1";
        end case;
        case to_integer(x(8 downto 5)) is
            when 0 => reach <= "100";
            when 1 => reach <= "100";
            when 2 => reach <= "100";
            when 3 => reach <= "100";
            when 4 => reach <= "011";
            when 5 => reach <= "010";
            when 6 => reach <= "001";
            when 7 => reach <= "000";
            when 8 => reach <= "001";
            when 9 => reach <= "010";
            when 10 => reach <= "011";
            when 11 => reach <= "100";
            when 12 => reach <= "100";
            when 13 => reach <= "100";
            when 14 => reach <= "100";
            when others => reach <= "100";
        end case;
        case to_integer(y(8 downto 5)) is
            when 0 => disc_width <= "000";
            when 1 => disc_width <= "000";
            when 2 => disc_width <= "000";
            when 3 => disc_width <= "000";
            when 4 => disc_width <= "000";
            when 5 => disc_width <= "000";
            when 6 => disc_width <= "000";
            when 7 => disc_width <= "001";
            when 8 => disc_width <= "010";
            when 9 => disc_width <= "011";
            when 10 => disc_width <= "100";
            when 11 => disc_width <= "000";
            when 12 => disc_width <= "000";
            when 13 => disc_width <= "000";
            when 14 => disc_width <= "000";
            when others => disc_width <= "000";
        end case;
    end process position;

    shape: process (clk) is
        variable edge_across: std_logic;
        variable edge_down: std_logic;
        variable across: std_logic;
        variable down: std_logic;
        variable begun: std_logic;
        variable ruled_across: std_logic;
        variable ruled_down: std_logic;
        variable pole_rows: std_logic;
        variable pole: std_logic;
        variable scrambled: std_logic;
    begin
        if rising_edge(clk) then
            if x(2 downto 0) = 7 then
                in_panel <= stdl(x(9 downto 3) >= (PANEL_EIGHTHS - 1)) and stdl(x(9 downto 8) /= 3);
            end if;
            edge_across := stdl(x(4 downto 2) = 0);
            edge_down := stdl(y(4 downto 2) = 0);
            across := stdl(x(8 downto 5) < CLOSING_SQUARE)
                or (stdl(x(8 downto 5) = CLOSING_SQUARE) and edge_across);
            down := stdl(y(8 downto 5) < CLOSING_SQUARE)
                or (stdl(y(8 downto 5) = CLOSING_SQUARE) and edge_down);
            begun := stdl(x(8 downto 5) >= FIRST_SQUARE)
                and stdl(y(8 downto 5) >= FIRST_SQUARE) and not x(9);
            in_emblem <= begun and across and down;
            case to_integer(emblem) is
                when GRID =>
                    ruled_across := edge_across and (box_across(0) or stdl(x(1 downto 0) = 0));
                    ruled_down := edge_down and (box_down(0) or stdl(y(1 downto 0) = 0));
                    lit <= not (ruled_across or ruled_down);
                when TOWER =>
                    pole_rows := stdl(y(8 downto 5) >= POLE_ROW)
                        and stdl(y(8 downto 5) < TOP_DISC_ROW);
                    pole := pole_rows and stdl(reach = 0) and stdl(x(4) /= x(3))
                        and stdl(x(3) = x(2));
                    lit <= pole or (stdl(reach < disc_width) and not edge_down);
                when others =>
                    scrambled := stdl(x(5 downto 1) = (y(5 downto 1)
                        xor unsigned'(y(2) & y(6) & x(6) & y(1) & y(7))));
                    lit <= scrambled and not y(3);
            end case;
        end if;
    end process shape;

    paint: process (emblem, in_emblem, in_panel, lit, panel_colour) is
    begin
        text_rewind <= not in_panel;
        if in_panel = '1' then
            colour <= panel_colour;
        elsif in_emblem = '0' then
            colour <= to_unsigned(BLUE, 3);
        elsif lit = '0' then
            colour <= to_unsigned(BLACK, 3);
        else
            colour <= tern_op((emblem = GRID), to_unsigned(WHITE, 3), to_unsigned(YELLOW, 3));
        end if;
    end process paint;

    running <= running_i;

end architecture rtl;
