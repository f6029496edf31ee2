-- Follows the keys from page to page.
--
-- A key waits for the end of the line. So every move is made early in a line, and the engine is
-- at rest when the next key comes, and when the screen borrows its RAM.
--
-- Generated from rtl_py/hanoi/flow.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity hanoi_flow is
    port (
        clk        : in  std_logic;
        reset      : in  std_logic;
        line_end   : in  std_logic;
        pressed    : in  std_logic;  -- for one clock, with `key`
        key        : in  unsigned(4 downto 0);  -- a code from keyboard/keys.py
        solved     : in  std_logic;  -- the tower stands on C
        moved      : in  std_logic;  -- for one clock: a disc has changed pegs
        -- likewise: the disc would not go down; until the hand does more
        too_big    : in  std_logic;
        paused     : in  std_logic;
        page       : out unsigned(3 downto 0);
        message    : out unsigned(2 downto 0);
        choice     : out unsigned(2 downto 0);  -- the highlighted item, on a page with a menu
        largest    : out unsigned(2 downto 0);  -- the number of discs, less one
        method     : out unsigned(2 downto 0);  -- or else PAGE_START or PAGE_LEGEND
        -- resets the engine, for a line or more; straight from a register
        fresh      : out std_logic;
        fresh_pace : out std_logic;  -- back to the first speed
        watching   : out std_logic;  -- the machine may move
        pace_arrow : out std_logic;  -- an arrow key, for one clock, the one after `line_end`
        hand_arrow : out std_logic;  -- for one clock, with `key`, while the engine is not busy
        hand_digit : out std_logic;  -- likewise
        let_go     : out std_logic  -- put the disc back
    );
end entity hanoi_flow;

architecture rtl of hanoi_flow is

    constant FORWARD_BIT : integer := 0;
    constant SIDEWAYS_BIT : integer := 1;
    constant ENTER_BIT : integer := 2;
    constant ARROW_BIT : integer := 3;
    constant NOT_DIGIT_BIT : integer := 4;
    constant OTHER_GAMES : integer := 7;
    constant BY_HAND : integer := 1;
    constant LAST_FIRST_ITEM : integer := 5;
    constant LAST_NUMBER : integer := 6;
    constant BEST_MOVE : integer := 7;
    constant PAGE_START : integer := 0;
    constant PAGE_LEGEND : integer := 6;
    constant PAGE_MENU : integer := 8;
    constant KEY_PLUS : integer := 16;
    constant SAY_NOTHING : integer := 0;
    constant SAY_DISCS : integer := 1;
    constant SAY_LEGEND : integer := 2;
    constant SAY_PAUSED : integer := 3;
    constant SAY_TOO_BIG : integer := 4;
    constant SAY_HINT : integer := 5;
    constant SAY_WON : integer := 6;
    constant SAY_SOLVED : integer := 7;

    signal arrow : std_logic := '0';
    signal digit : std_logic := '0';
    signal enter : std_logic := '0';
    signal plus : std_logic := '0';
    signal waiting : std_logic := '0';
    signal at_start : std_logic := '0';
    signal hint : std_logic := '0';
    signal hinted : std_logic := '0';
    signal in_menu : std_logic := '0';
    signal playing : std_logic := '0';
    signal last_item : unsigned(2 downto 0) := (others => '0');
    signal move : std_logic := '0';
    signal number : unsigned(2 downto 0) := (others => '0');
    signal rewind : std_logic := '0';
    signal largest_disc : unsigned(2 downto 0) := "010";
    signal page_i : unsigned(3 downto 0) := (others => '0');
    signal message_i : unsigned(2 downto 0) := (others => '0');
    signal choice_i : unsigned(2 downto 0) := (others => '0');
    signal method_i : unsigned(2 downto 0) := (others => '0');
    signal fresh_i : std_logic := '0';
    signal fresh_pace_i : std_logic := '0';
    signal watching_i : std_logic := '0';
    signal let_go_i : std_logic := '0';

begin

    sort_keys: process (clk) is
        variable heeded: std_logic;
        variable other: std_logic;
        variable numbered: std_logic;
        variable restart: std_logic;
    begin
        if rising_edge(clk) then
            waiting <= not reset and (pressed or (waiting and not line_end));
            heeded := waiting and line_end;
            other := key(NOT_DIGIT_BIT);
            numbered := at_start and stdl(key >= 1) and stdl(key <= LAST_NUMBER);
            enter <= heeded and ((other and key(ENTER_BIT)) or numbered);
            digit <= heeded and not other;
            arrow <= heeded and other and key(ARROW_BIT);
            plus <= heeded and stdl(key = KEY_PLUS);
            if other = '1' then
                number <= choice_i + 1;
            else
                number <= key(2 downto 0);
            end if;
            restart := enter and in_menu and stdl(choice_i = 3);
            fresh_i <= reset or at_start or restart or (fresh_i and not line_end);
        end if;
    end process sort_keys;

    at_start <= stdl(method_i = PAGE_START);
    largest <= largest_disc;
    last_item <= tern_op((in_menu = '1'), to_unsigned(4, 3), to_unsigned(LAST_FIRST_ITEM, 3));

    permit: process (clk) is
        variable running: std_logic;
    begin
        if rising_edge(clk) then
            running := not (enter or in_menu or solved);
            playing <= running and stdl(method_i = BY_HAND);
            watching_i <= running and stdl(method_i > BY_HAND) and stdl(method_i /= PAGE_LEGEND);
            let_go_i <= hint or stdl(method_i /= BY_HAND);
            fresh_pace_i <= fresh_i or (enter and in_menu and stdl(choice_i = 2));
        end if;
    end process permit;

    move <= arrow and (in_menu or (at_start and not key(SIDEWAYS_BIT)));
    rewind <= enter or reset;
    pace_arrow <= arrow and watching_i;
    hand_arrow <= arrow and playing;
    hand_digit <= digit and playing;
    hint <= (plus and playing) or (enter and in_menu and stdl(choice_i = 1));

    the_menu_choice: entity work.menu_choice
        port map (
            clk     => clk,
            rewind  => rewind,
            move    => move,
            forward => key(0),
            last    => last_item,
            choice  => choice_i
        );

    turn: process (clk, reset) is
    begin
        if reset = '1' then
            hinted <= '0';
            in_menu <= '0';
            largest_disc <= to_unsigned(2, 3);
            method_i <= to_unsigned(0, 3);
        elsif rising_edge(clk) then
            hinted <= hint or (hinted and not moved and not fresh_i);
            if (arrow = '1') and (at_start = '1') and (key(SIDEWAYS_BIT) = '1') then
                if key(FORWARD_BIT) = '1' then
                    largest_disc <= largest_disc + 1;
                else
                    largest_disc <= largest_disc - 1;
                end if;
            end if;
            if enter = '1' then
                in_menu <= playing or watching_i;
                if at_start = '1' then
                    if number /= OTHER_GAMES then
                        method_i <= number;
                    end if;
                elsif in_menu = '1' then
                    if choice_i = 4 then
                        method_i <= to_unsigned(PAGE_START, 3);
                    elsif choice_i = 2 then
                        method_i <= to_unsigned(BEST_MOVE, 3);
                    elsif (choice_i = 1) or ((choice_i = 3) and (method_i = BEST_MOVE)) then
                        method_i <= to_unsigned(BY_HAND, 3);
                    end if;
                elsif not ((playing = '1') or (watching_i = '1')) then
                    method_i <= to_unsigned(PAGE_START, 3);
                end if;
            end if;
        end if;
    end process turn;

    tell: process (clk) is
    begin
        if rising_edge(clk) then
            if in_menu = '1' then
                page_i <= to_unsigned(PAGE_MENU, 4);
            else
                page_i <= resize(method_i, 4);
            end if;
            if at_start = '1' then
                message_i <= to_unsigned(SAY_DISCS, 3);
            elsif method_i = PAGE_LEGEND then
                message_i <= to_unsigned(SAY_LEGEND, 3);
            elsif in_menu = '1' then
                message_i <= to_unsigned(SAY_NOTHING, 3);
            elsif solved = '1' then
                message_i <= tern_op((method_i = BY_HAND), to_unsigned(SAY_WON, 3),
                    to_unsigned(SAY_SOLVED, 3));
            elsif method_i /= BY_HAND then
                message_i <= tern_op((paused = '1'), to_unsigned(SAY_PAUSED, 3),
                    to_unsigned(SAY_NOTHING, 3));
            elsif too_big = '1' then
                message_i <= to_unsigned(SAY_TOO_BIG, 3);
            else
                message_i <= tern_op((hinted = '1'), to_unsigned(SAY_HINT, 3),
                    to_unsigned(SAY_NOTHING, 3));
            end if;
        end if;
    end process tell;

    page <= page_i;
    message <= message_i;
    choice <= choice_i;
    method <= method_i;
    fresh <= fresh_i;
    fresh_pace <= fresh_pace_i;
    watching <= watching_i;
    let_go <= let_go_i;

end architecture rtl;
