-- While one character is drawn, catches the next as it passes in its ring.
--
-- What is caught is a digit or a peg. Zero is blank, except within the two counts.
--
-- Generated from rtl_py/hanoi/screen_figures.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity hanoi_figures is
    port (
        clk            : in  std_logic;
        slot           : in  unsigned(2 downto 0);
        row            : in  unsigned(3 downto 0);  -- of the panel
        in_panel       : in  std_logic;
        advance        : in  std_logic;  -- for one clock, as each character's last dot ends
        page           : in  unsigned(3 downto 0);
        message        : in  unsigned(2 downto 0);
        solved         : in  std_logic;  -- the tower stands on C
        largest        : in  unsigned(2 downto 0);  -- the number of discs, less one
        speed          : in  unsigned(2 downto 0);
        -- of the count of moves; it circulates, with the units in slot 0
        moves_digit    : in  unsigned(3 downto 0);
        ternary_digit  : in  unsigned(1 downto 0);  -- likewise, of the ternary solver's count
        peg            : in  unsigned(1 downto 0);  -- from the tower
        binary_count   : in  unsigned(7 downto 0);
        -- the best next move; up to date from a move's `done`
        best_source    : in  unsigned(1 downto 0);
        best_target    : in  unsigned(1 downto 0);
        stack_level    : in  unsigned(2 downto 0);
        -- of the next character, from the right; the frame of the stack to read
        place          : out unsigned(3 downto 0);
        -- of that frame, two clocks later, while x is 512 to 639
        stacked_target : in  unsigned(1 downto 0);
        -- from `advance`: draw `figure`, and not the page's own character
        shown          : out std_logic;
        figure         : out unsigned(3 downto 0)
    );
end entity hanoi_figures;

architecture rtl of hanoi_figures is

    constant BEFORE_A : integer := 9;
    constant BINARY : integer := 4;
    constant BY_HAND : integer := 1;
    constant HINT_TARGET_PLACE : integer := 5;
    constant HINT_SOURCE_PLACE : integer := 7;
    constant PAGE_START : integer := 0;
    constant PAGE_LEGEND : integer := 6;
    constant PAGE_MENU : integer := 8;
    constant NO_PEG : integer := 0;
    constant FIRST_PLACE : integer := 12;
    constant RECURSIVE : integer := 3;
    constant MESSAGE_ROW : integer := 2;
    constant MOVES_ROW : integer := 4;
    constant MINIMUM_ROW : integer := 5;
    constant NAME_ROW : integer := 7;
    constant DEPTH_ROW : integer := 8;
    constant METHOD_ROW : integer := 9;
    constant SPEED_ROW : integer := 11;
    constant SAY_DISCS : integer := 1;
    constant SAY_HINT : integer := 5;
    constant TERNARY : integer := 5;

    signal caught : unsigned(3 downto 0) := (others => '0');
    signal letter : unsigned(1 downto 0) := (others => '0');
    signal number : unsigned(3 downto 0) := (others => '0');
    signal in_game : std_logic := '0';
    signal passing : std_logic := '0';
    signal place_i : unsigned(3 downto 0) := (others => '0');
    signal shown_i : std_logic := '0';
    signal figure_i : unsigned(3 downto 0) := (others => '0');

begin

    describe: process (clk) is
    begin
        if rising_edge(clk) then
            in_game <= stdl(page /= PAGE_START) and stdl(page /= PAGE_LEGEND)
                and stdl(page /= PAGE_MENU);
        end if;
    end process describe;

    choose: process (clk) is
        variable last: std_logic;
    begin
        if rising_edge(clk) then
            passing <= stdl(slot = place_i(2 downto 0));
            number <= to_unsigned(0, 4);
            letter <= to_unsigned(NO_PEG, 2);
            last := stdl(place_i(2 downto 0) = 0);
            if row = MESSAGE_ROW then
                if (message = SAY_DISCS) and (last = '1') then
                    number <= resize(largest, 4) + 1;
                end if;
                if (message = SAY_HINT) and (place_i(2 downto 0) = HINT_SOURCE_PLACE) then
                    letter <= best_source;
                end if;
                if (message = SAY_HINT) and (place_i(2 downto 0) = HINT_TARGET_PLACE) then
                    letter <= best_target;
                end if;
            elsif in_game = '0' then
                null;
            elsif row = MOVES_ROW then
                if place_i(2) = '0' then
                    number <= moves_digit;
                end if;
            elsif row = MINIMUM_ROW then
                if place_i(2) = '0' then
                    case to_integer(unsigned'(largest & place_i(1 downto 0))) is
                        when 0 => number <= "0001";
                        when 1 => number <= "0000";
                        when 2 => number <= "0000";
                        when 3 => number <= "0000";
                        when 4 => number <= "0011";
                        when 5 => number <= "0000";
                        when 6 => number <= "0000";
                        when 7 => number <= "0000";
                        when 8 => number <= "0111";
                        when 9 => number <= "0000";
                        when 10 => number <= "0000";
                        when 11 => number <= "0000";
                        when 12 => number <= "0101";
                        when 13 => number <= "0001";
                        when 14 => number <= "0000";
                        when 15 => number <= "0000";
                        when 16 => number <= "0001";
                        when 17 => number <= "0011";
                        when 18 => number <= "0000";
                        when 19 => number <= "0000";
                        when 20 => number <= "0011";
                        when 21 => number <= "0110";
                        when 22 => number <= "0000";
                        when 23 => number <= "0000";
                        when 24 => number <= "0111";
                        when 25 => number <= "0010";
                        when 26 => number <= "0001";
                        when 27 => number <= "0000";
                        when 28 => number <= "0101";
                        when 29 => number <= "0101";
                        when 30 => number <= "0010";
                        when others => number <= "0000";
                    end case;
                end if;
            elsif row = NAME_ROW then
                letter <= peg;
            elsif row = METHOD_ROW then
                if page(2 downto 0) = BINARY then
                    number(0) <= binary_count(to_integer(place_i(2 downto 0)));
                elsif page(2 downto 0) = TERNARY then
                    number <= resize(ternary_digit, 4);
                elsif (page(2 downto 0) = RECURSIVE) and (place_i(2 downto 0) <= stack_level) then
                    letter <= stacked_target;
                end if;
            elsif row = DEPTH_ROW then
                if (page(2 downto 0) = RECURSIVE) and (last = '1') then
                    number <= resize(stack_level, 4) + 1;
                end if;
            elsif (row = SPEED_ROW) and (page(2 downto 0) /= BY_HAND) and (solved = '0')
                and (last = '1') then
                number <= resize(speed, 4);
            end if;
        end if;
    end process choose;

    catch: process (clk) is
        variable counting: std_logic;
    begin
        if rising_edge(clk) then
            if passing = '1' then
                if letter = NO_PEG then
                    caught <= number;
                else
                    caught <= BEFORE_A + resize(letter, 4);
                end if;
            end if;
            counting := in_game and (stdl(row = MOVES_ROW)
                or (stdl(row = METHOD_ROW) and (stdl(page = BINARY) or stdl(page = TERNARY))));
            if in_panel = '0' then
                place_i <= to_unsigned(FIRST_PLACE, 4);
                shown_i <= '0';
            elsif advance = '1' then
                place_i <= place_i - 1;
                figure_i <= caught;
                shown_i <= not place_i(3)
                    and (stdl(caught /= 0) or (counting and (shown_i or stdl(place_i = 0))));
            end if;
        end if;
    end process catch;

    place <= place_i;
    shown <= shown_i;
    figure <= figure_i;

end architecture rtl;
