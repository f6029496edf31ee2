-- Follows the keys from page to page, one clock behind `pressed`.
--
-- Generated from rtl_py/names/flow.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity names_flow_full is
    port (
        clk       : in  std_logic;
        reset     : in  std_logic;
        pressed   : in  std_logic;  -- for one clock, with `key`
        key       : in  unsigned(4 downto 0);  -- a code from keyboard/keys.py
        -- from the pace; `step` follows one clock later, while the names are being watched
        tick      : in  std_logic;
        exhausted : in  std_logic;  -- a step has found no more names
        page      : out unsigned(1 downto 0);
        choice    : out unsigned(1 downto 0);  -- the highlighted item, on a page with a menu
        -- the size of the alphabet; changes only on the first page
        letters   : out unsigned(3 downto 0);
        -- resets all that belongs to one listing; straight from a register
        clear     : out std_logic;
        steer     : out std_logic;  -- an arrow for the pace, on the clock of `pressed`
        step      : out std_logic;  -- asks for the next name; may be high on every clock
        leave     : out std_logic  -- for one clock
    );
end entity names_flow_full;

architecture rtl of names_flow_full is

    constant FORWARD_BIT : integer := 0;
    constant OTHER_GAMES_BIT : integer := 0;
    constant RESTART_BIT : integer := 0;
    constant QUIT_BIT : integer := 1;
    constant SIDEWAYS_BIT : integer := 1;
    constant ENTER_BIT : integer := 2;
    constant ARROW_BIT : integer := 3;
    constant NOT_DIGIT_BIT : integer := 4;
    constant FEWEST_LETTERS : integer := 2;
    constant MOST_LETTERS : integer := 14;
    constant PAGE_START : integer := 0;
    constant PAGE_WATCH : integer := 1;
    constant PAGE_MENU : integer := 2;
    constant PAGE_END : integer := 3;

    signal size : unsigned(3 downto 0) := "1101";
    signal arrow : std_logic := '0';
    signal enter : std_logic := '0';
    signal move : std_logic := '0';
    signal rewind : std_logic := '0';
    signal last_item : unsigned(1 downto 0) := (others => '0');
    signal page_i : unsigned(1 downto 0) := (others => '0');
    signal choice_i : unsigned(1 downto 0) := (others => '0');
    signal clear_i : std_logic := '0';
    signal step_i : std_logic := '0';
    signal leave_i : std_logic := '0';

begin

    enter <= pressed and key(NOT_DIGIT_BIT) and key(ENTER_BIT);
    arrow <= pressed and key(NOT_DIGIT_BIT) and key(ARROW_BIT);

    describe: process (arrow, enter, key, page_i, reset, size) is
    begin
        letters <= size;
        steer <= arrow and stdl(page_i = PAGE_WATCH);
        move <= arrow and (stdl(page_i = PAGE_MENU) or not key(SIDEWAYS_BIT));
        rewind <= enter or reset;
        if page_i = PAGE_MENU then
            last_item <= to_unsigned(2, 2);
        else
            last_item <= to_unsigned(1, 2);
        end if;
    end process describe;

    the_names_choice: entity work.names_choice
        port map (
            clk     => clk,
            rewind  => rewind,
            move    => move,
            forward => key(0),
            last    => last_item,
            choice  => choice_i
        );

    control: process (clk) is
    begin
        if rising_edge(clk) then
            clear_i <= reset or stdl(page_i = PAGE_START)
                or (enter and stdl(page_i = PAGE_MENU) and choice_i(RESTART_BIT));
            step_i <= tick and stdl(page_i = PAGE_WATCH);
        end if;
    end process control;

    turn: process (clk, reset) is
    begin
        if reset = '1' then
            leave_i <= '0';
            page_i <= to_unsigned(0, 2);
            size <= to_unsigned(13, 4);
        elsif rising_edge(clk) then
            leave_i <= enter and stdl(page_i = PAGE_START) and choice_i(OTHER_GAMES_BIT);
            if page_i = PAGE_START then
                if (enter = '1') and (choice_i(OTHER_GAMES_BIT) = '0') then
                    page_i <= to_unsigned(PAGE_WATCH, 2);
                end if;
                if (arrow = '1') and (key(SIDEWAYS_BIT) = '1') then
                    if (key(FORWARD_BIT) = '1') and (size = MOST_LETTERS) then
                        size <= to_unsigned(FEWEST_LETTERS, 4);
                    elsif key(FORWARD_BIT) = '1' then
                        size <= size + 1;
                    elsif size = FEWEST_LETTERS then
                        size <= to_unsigned(MOST_LETTERS, 4);
                    else
                        size <= size - 1;
                    end if;
                end if;
            elsif page_i = PAGE_WATCH then
                if enter = '1' then
                    page_i <= to_unsigned(PAGE_MENU, 2);
                elsif exhausted = '1' then
                    page_i <= to_unsigned(PAGE_END, 2);
                end if;
            elsif page_i = PAGE_MENU then
                if enter = '1' then
                    page_i <= tern_op((choice_i(QUIT_BIT) = '1'), to_unsigned(PAGE_START, 2),
                        to_unsigned(PAGE_WATCH, 2));
                end if;
            elsif enter = '1' then
                page_i <= to_unsigned(PAGE_START, 2);
            end if;
        end if;
    end process turn;

    page <= page_i;
    choice <= choice_i;
    clear <= clear_i;
    step <= step_i;
    leave <= leave_i;

end architecture rtl;
