-- Sorts the keys, and works the menus.
--
-- While the engine is busy, the only key that counts is the Enter that cancels a check.
--
-- Generated from rtl_py/sudoku/controls.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_controls is
    port (
        clk         : in  std_logic;
        pressed     : in  std_logic;  -- for one clock, with `key`
        key         : in  unsigned(4 downto 0);  -- a code from keyboard/keys.py
        page        : in  unsigned(3 downto 0);
        engine_busy : in  std_logic;  -- from the clock after `start`
        rewind      : in  std_logic;  -- put the menu's highlight back on the first item
        enter       : out std_logic;  -- for the clock after Enter, or after an item's number
        digit       : out std_logic;  -- for the clock after a digit on the board
        move        : out std_logic;  -- for the clock after an arrow on the board
        hint        : out std_logic;  -- for the clock after +
        -- the highlighted item; it is the first again after `enter`
        choice      : out unsigned(2 downto 0);
        -- the first menu's item, from `enter` until that menu is back
        level       : out unsigned(1 downto 0);
        drafting    : out std_logic  -- the page belongs to typing an own puzzle
    );
end entity sudoku_controls;

architecture rtl of sudoku_controls is

    constant ENTER_BIT : integer := 2;
    constant ARROW_BIT : integer := 3;
    constant NOT_DIGIT_BIT : integer := 4;
    constant LEVEL_BITS : integer := 2;
    constant LAST_START_ITEM : integer := 3;
    constant LAST_GAME_ITEM : integer := 4;
    constant LAST_NUMBER : integer := 4;
    constant PAGE_START : integer := 0;
    constant PAGE_PLAY : integer := 2;
    constant PAGE_OFFER : integer := 3;
    constant PAGE_PLAY_MENU : integer := 4;
    constant PAGE_OFFER_MENU : integer := 5;
    constant PAGE_WRONG : integer := 6;
    constant PAGE_DRAFT : integer := 8;
    constant PAGE_NO_SOLUTION : integer := 9;
    constant PAGE_MANY_SOLUTIONS : integer := 10;
    constant PAGE_DRAFT_MENU : integer := 11;
    constant PAGE_CHECKING : integer := 12;
    constant PAGE_ACCEPTED : integer := 13;

    signal in_game_menu : std_logic := '0';
    signal on_board : std_logic := '0';
    signal playing : std_logic := '0';
    signal arrow : std_logic := '0';
    signal restart : std_logic := '0';
    signal last_item : unsigned(2 downto 0) := (others => '0');
    signal enter_i : std_logic := '0';
    signal digit_i : std_logic := '0';
    signal hint_i : std_logic := '0';
    signal choice_i : unsigned(2 downto 0) := (others => '0');
    signal level_i : unsigned(1 downto 0) := (others => '0');

begin

    describe: process (arrow, enter_i, in_game_menu, on_board, page, playing, rewind) is
        variable typing: std_logic;
    begin
        typing := stdl(page = PAGE_DRAFT) or stdl(page = PAGE_NO_SOLUTION)
            or stdl(page = PAGE_MANY_SOLUTIONS);
        playing <= stdl(page = PAGE_PLAY) or stdl(page = PAGE_OFFER);
        in_game_menu <= stdl(page = PAGE_PLAY_MENU) or stdl(page = PAGE_OFFER_MENU);
        on_board <= typing or playing;
        drafting <= typing or stdl(page = PAGE_DRAFT_MENU) or stdl(page = PAGE_CHECKING);
        move <= arrow and on_board;
        restart <= rewind or enter_i;
        if page = PAGE_ACCEPTED then
            last_item <= to_unsigned(1, 3);
        elsif page = PAGE_WRONG then
            last_item <= to_unsigned(2, 3);
        elsif page = PAGE_START then
            last_item <= to_unsigned(LAST_START_ITEM, 3);
        elsif in_game_menu = '1' then
            last_item <= to_unsigned(LAST_GAME_ITEM, 3);
        else
            last_item <= to_unsigned(3, 3);
        end if;
    end process describe;

    sort: process (clk) is
        variable heeded: std_logic;
        variable other: std_logic;
        variable numbered: std_logic;
    begin
        if rising_edge(clk) then
            heeded := pressed and (not engine_busy or stdl(page = PAGE_CHECKING));
            other := key(NOT_DIGIT_BIT);
            numbered := stdl(page = PAGE_START) and stdl(key >= 1) and stdl(key <= LAST_NUMBER);
            enter_i <= heeded and ((other and key(ENTER_BIT)) or numbered);
            digit_i <= heeded and not other and on_board;
            arrow <= heeded and other and key(ARROW_BIT);
            hint_i <= heeded and other and not key(ARROW_BIT) and not key(ENTER_BIT);
            if page = PAGE_START then
                if other = '1' then
                    level_i <= choice_i(LEVEL_BITS-1 downto 0);
                else
                    level_i <= key(LEVEL_BITS-1 downto 0) - 1;
                end if;
            end if;
        end if;
    end process sort;

    the_menu_choice: entity work.menu_choice
        port map (
            clk     => clk,
            rewind  => restart,
            move    => arrow,
            forward => key(0),
            last    => last_item,
            choice  => choice_i
        );

    enter <= enter_i;
    digit <= digit_i;
    hint <= hint_i;
    choice <= choice_i;
    level <= level_i;

end architecture rtl;
