-- While one character is drawn, catches the next as it passes in its ring.
--
-- What is caught is a digit or a peg. Zero is blank, except within the two counts.
--
-- Generated from rtl_py/hanoi/screen_figures.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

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

    -- the font's letters follow its digits
    constant BEFORE_A : unsigned(3 downto 0) := to_unsigned(9, 4);
    constant BINARY : unsigned(3 downto 0) := to_unsigned(4, 4);
    constant BY_HAND : unsigned(2 downto 0) := to_unsigned(1, 3);
    constant HINT_TARGET_PLACE : unsigned(2 downto 0) := to_unsigned(5, 3);
    constant HINT_SOURCE_PLACE : unsigned(2 downto 0) := to_unsigned(7, 3);
    constant PAGE_START : unsigned(3 downto 0) := (others => '0');
    constant PAGE_LEGEND : unsigned(3 downto 0) := to_unsigned(6, 4);
    constant PAGE_MENU : unsigned(3 downto 0) := to_unsigned(8, 4);
    constant NO_PEG : unsigned(1 downto 0) := (others => '0');
    -- of the panel's second character; the last is in place 0
    constant FIRST_PLACE : unsigned(3 downto 0) := to_unsigned(12, 4);
    constant RECURSIVE : unsigned(2 downto 0) := to_unsigned(3, 3);
    constant MESSAGE_ROW : unsigned(3 downto 0) := to_unsigned(2, 4);
    constant MOVES_ROW : unsigned(3 downto 0) := "0100";
    constant MINIMUM_ROW : unsigned(3 downto 0) := "0101";
    constant NAME_ROW : unsigned(3 downto 0) := "0111";
    constant DEPTH_ROW : unsigned(3 downto 0) := "1000";
    constant METHOD_ROW : unsigned(3 downto 0) := "1001";
    constant SPEED_ROW : unsigned(3 downto 0) := to_unsigned(11, 4);
    constant SAY_DISCS : unsigned(2 downto 0) := to_unsigned(1, 3);
    constant SAY_HINT : unsigned(2 downto 0) := to_unsigned(5, 3);
    constant TERNARY : unsigned(3 downto 0) := to_unsigned(5, 4);

    type minimum_digits_type is array (natural range <>) of integer range 0 to 7;
    constant MINIMUM_DIGITS : minimum_digits_type(31 downto 0) := (
         0 => 1,  1 => 0,  2 => 0,  3 => 0,  4 => 3,  5 => 0,  6 => 0,  7 => 0,
         8 => 7,  9 => 0, 10 => 0, 11 => 0, 12 => 5, 13 => 1, 14 => 0, 15 => 0,
        16 => 1, 17 => 3, 18 => 0, 19 => 0, 20 => 3, 21 => 6, 22 => 0, 23 => 0,
        24 => 7, 25 => 2, 26 => 1, 27 => 0, 28 => 5, 29 => 5, 30 => 2, 31 => 0
    );

    signal number : unsigned(3 downto 0) := (others => '0');
    signal letter : unsigned(1 downto 0) := (others => '0');
    signal caught : unsigned(3 downto 0) := (others => '0');
    signal in_game : std_logic := '0';
    signal passing : std_logic := '0';
    signal place_i : unsigned(3 downto 0) := (others => '0');
    signal shown_i : std_logic := '0';
    signal figure_i : unsigned(3 downto 0) := (others => '0');

begin

    describe: process (clk) is
    begin
        if rising_edge(clk) then
            if page /= PAGE_START and page /= PAGE_LEGEND and page /= PAGE_MENU then
                in_game <= '1';
            else
                in_game <= '0';
            end if;
        end if;
    end process describe;

    choose: process (clk) is
        variable last : boolean;
    begin
        if rising_edge(clk) then
            if slot = place_i(2 downto 0) then
                passing <= '1';
            else
                passing <= '0';
            end if;
            number <= (others => '0');
            letter <= NO_PEG;
            last := place_i(2 downto 0) = 0;
            if row = MESSAGE_ROW then
                if message = SAY_DISCS and last then
                    number <= resize(largest, 4) + 1;
                end if;
                if message = SAY_HINT and place_i(2 downto 0) = HINT_SOURCE_PLACE then
                    letter <= best_source;
                end if;
                if message = SAY_HINT and place_i(2 downto 0) = HINT_TARGET_PLACE then
                    letter <= best_target;
                end if;
            elsif in_game = '0' then
                null;
            else
                case row is
                    when MOVES_ROW =>
                        if place_i(2) = '0' then
                            number <= moves_digit;
                        end if;
                    when MINIMUM_ROW =>
                        if place_i(2) = '0' then
                            number <= to_unsigned(MINIMUM_DIGITS(to_integer(unsigned'(largest
                                & place_i(1 downto 0)))), 4);
                        end if;
                    when NAME_ROW =>
                        letter <= peg;
                    when METHOD_ROW =>
                        if page(2 downto 0) = resize(BINARY, 3) then
                            number(0) <= binary_count(to_integer(place_i(2 downto 0)));
                        elsif page(2 downto 0) = resize(TERNARY, 3) then
                            number <= resize(ternary_digit, 4);
                        elsif page(2 downto 0) = RECURSIVE
                            and place_i(2 downto 0) <= stack_level then
                            letter <= stacked_target;
                        end if;
                    when DEPTH_ROW =>
                        if page(2 downto 0) = RECURSIVE and last then
                            number <= resize(stack_level, 4) + 1;
                        end if;
                    when others =>
                        if row = SPEED_ROW and page(2 downto 0) /= BY_HAND and solved = '0'
                            and last then
                            number <= resize(speed, 4);
                        end if;
                end case;
            end if;
        end if;
    end process choose;

    catch: process (clk) is
        variable counting : boolean;
    begin
        if rising_edge(clk) then
            if passing = '1' then
                if letter = NO_PEG then
                    caught <= number;
                else
                    caught <= BEFORE_A + resize(letter, 4);
                end if;
            end if;
            counting := in_game = '1'
                and (row = MOVES_ROW or (row = METHOD_ROW and (page = BINARY or page = TERNARY)));
            if in_panel = '0' then
                place_i <= FIRST_PLACE;
                shown_i <= '0';
            elsif advance = '1' then
                place_i <= place_i - 1;
                figure_i <= caught;
                if place_i(3) = '0' and (caught /= 0
                    or (counting and (shown_i = '1' or place_i = 0))) then
                    shown_i <= '1';
                else
                    shown_i <= '0';
                end if;
            end if;
        end if;
    end process catch;

    place <= place_i;
    shown <= shown_i;
    figure <= figure_i;

end architecture rtl;
