-- Follows the keys and the engine's answers from page to page.
--
-- Generated from rtl_py/sudoku/flow.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_flow_full is
    port (
        clk           : in  std_logic;
        reset         : in  std_logic;
        enter         : in  std_logic;  -- for the clock after Enter, or after an item's number
        digit         : in  std_logic;  -- for the clock after a digit on the board
        move          : in  std_logic;  -- for the clock after an arrow on the board
        hint          : in  std_logic;  -- for the clock after +
        -- the highlighted item; it is the first again after `enter`
        choice        : in  unsigned(2 downto 0);
        -- the first menu's item, from `enter` until that menu is back
        level         : in  unsigned(2 downto 0);
        engine_done   : in  std_logic;  -- for one clock, as `busy` falls
        verdict       : in  unsigned(2 downto 0);  -- of a check; see solver/codes.py
        changed       : in  std_logic;  -- an edit was not refused, or a seek has stopped on a cell
        gaps          : in  std_logic;  -- some cell is empty
        mistakes      : in  std_logic;  -- some digit is wrong
        page          : out unsigned(3 downto 0);
        -- on the clock after the key; for one clock: run a chain of jobs
        start         : out std_logic;
        first_job     : out unsigned(3 downto 0);  -- with `start`; see jobs.py
        rewind        : out std_logic;  -- put the menu's highlight back on the first item
        cancel        : out std_logic;  -- resets the engine; straight from a register
        busy          : out std_logic;  -- a puzzle is being made or checked
        -- the digit that was pressed; 0 erases, even in pencil mode
        typed         : in  unsigned(3 downto 0);
        undo          : in  std_logic;  -- for one clock, by key or by menu
        redo          : in  std_logic;  -- for one clock, by key or by menu
        toggle_pencil : in  std_logic;  -- for one clock, by key or by menu
        pencil        : out std_logic;  -- digits make marks
        mark          : out std_logic;  -- for the clock after a digit in pencil mode
        leave         : out std_logic  -- for one clock: back to the launcher
    );
end entity sudoku_flow_full;

architecture rtl of sudoku_flow_full is

    constant OTHER_GAMES : integer := 4;
    constant JOB_NONE : integer := 0;
    constant JOB_SCRUB : integer := 1;
    constant JOB_SEARCH : integer := 8;
    constant JOB_DEDUCE : integer := 10;
    constant JOB_TYPE : integer := 12;
    constant JOB_REVEAL : integer := 13;
    constant JOB_FILL_IN : integer := 14;
    constant JOB_CLEAR : integer := 15;
    constant NONE : integer := 2;
    constant PAGE_START : integer := 0;
    constant PAGE_MAKING : integer := 1;
    constant PAGE_PLAY : integer := 2;
    constant PAGE_OFFER : integer := 3;
    constant PAGE_PLAY_MENU : integer := 4;
    constant PAGE_OFFER_MENU : integer := 5;
    constant PAGE_WRONG : integer := 6;
    constant PAGE_WON : integer := 7;
    constant PAGE_DRAFT : integer := 8;
    constant PAGE_NO_SOLUTION : integer := 9;
    constant PAGE_MANY_SOLUTIONS : integer := 10;
    constant PAGE_DRAFT_MENU : integer := 11;
    constant PAGE_CHECKING : integer := 12;
    constant PAGE_ACCEPTED : integer := 13;
    constant PAGE_FILLED_IN : integer := 14;
    constant OWN_PUZZLE : integer := 3;
    constant UNIQUE : integer := 6;

    signal writes : std_logic := '0';  -- a digit for the board itself
    signal page_i : unsigned(3 downto 0) := (others => '0');
    signal first_job_i : unsigned(3 downto 0) := (others => '0');
    signal cancel_i : std_logic := '0';
    signal pencil_i : std_logic := '0';
    signal mark_i : std_logic := '0';
    signal leave_i : std_logic := '0';

begin

    busy <= stdl(page_i = PAGE_MAKING) or stdl(page_i = PAGE_CHECKING);
    rewind <= engine_done or cancel_i;
    start <= stdl(first_job_i /= JOB_NONE);
    writes <= digit and not (pencil_i and stdl(typed /= 0));

    announce: process (clk) is
    begin
        if rising_edge(clk) then
            cancel_i <= reset or (enter and stdl(page_i = PAGE_CHECKING));
            pencil_i <= stdl(pencil_i /= toggle_pencil) and stdl(page_i /= PAGE_START);
            mark_i <= digit and pencil_i;
            leave_i <= enter and stdl(page_i = PAGE_START) and stdl(level = OTHER_GAMES);
        end if;
    end process announce;

    turn: process (clk, reset) is
        variable offered: std_logic;
    begin
        if reset = '1' then
            first_job_i <= to_unsigned(0, 4);
            page_i <= to_unsigned(0, 4);
        elsif rising_edge(clk) then
            first_job_i <= to_unsigned(JOB_NONE, 4);
            if page_i = PAGE_START then
                if (enter = '1') and (level = OWN_PUZZLE) then
                    page_i <= to_unsigned(PAGE_DRAFT, 4);
                    first_job_i <= to_unsigned(JOB_CLEAR, 4);
                elsif (enter = '1') and (not (level = OTHER_GAMES)) then
                    page_i <= to_unsigned(PAGE_MAKING, 4);
                    first_job_i <= to_unsigned(JOB_SCRUB, 4);
                end if;
            elsif page_i = PAGE_MAKING then
                if engine_done = '1' then
                    page_i <= to_unsigned(PAGE_PLAY, 4);
                end if;
            elsif page_i = PAGE_PLAY then
                if enter = '1' then
                    page_i <= to_unsigned(PAGE_PLAY_MENU, 4);
                elsif writes = '1' then
                    first_job_i <= to_unsigned(JOB_TYPE, 4);
                elsif hint = '1' then
                    page_i <= to_unsigned(PAGE_OFFER, 4);
                    first_job_i <= to_unsigned(JOB_DEDUCE, 4);
                elsif (engine_done = '1') and (changed = '1') and (gaps = '0') then
                    page_i <= tern_op((mistakes = '1'), to_unsigned(PAGE_WRONG, 4),
                        to_unsigned(PAGE_WON, 4));
                end if;
            elsif page_i = PAGE_OFFER then
                if enter = '1' then
                    page_i <= to_unsigned(PAGE_OFFER_MENU, 4);
                elsif (digit = '1') or (hint = '1') or (move = '1')
                    or ((undo = '1') or (redo = '1')) then
                    page_i <= to_unsigned(PAGE_PLAY, 4);
                end if;
                if writes = '1' then
                    first_job_i <= to_unsigned(JOB_TYPE, 4);
                elsif hint = '1' then
                    first_job_i <= to_unsigned(JOB_REVEAL, 4);
                end if;
            elsif (page_i = PAGE_PLAY_MENU) or (page_i = PAGE_OFFER_MENU) then
                offered := stdl(page_i = PAGE_OFFER_MENU);
                if enter = '1' then
                    case choice is
                        when "000" =>
                            page_i <= tern_op((offered = '1'), to_unsigned(PAGE_OFFER, 4),
                                to_unsigned(PAGE_PLAY, 4));
                        when "001" =>
                            page_i <= tern_op((offered = '1'), to_unsigned(PAGE_PLAY, 4),
                                to_unsigned(PAGE_OFFER, 4));
                            first_job_i <= tern_op((offered = '1'), to_unsigned(JOB_REVEAL, 4),
                                to_unsigned(JOB_DEDUCE, 4));
                        when "010" =>
                            page_i <= to_unsigned(PAGE_FILLED_IN, 4);
                            first_job_i <= to_unsigned(JOB_FILL_IN, 4);
                        when "011" =>
                            page_i <= to_unsigned(PAGE_PLAY, 4);
                            first_job_i <= to_unsigned(JOB_CLEAR, 4);
                        when "100" =>
                            page_i <= to_unsigned(PAGE_START, 4);
                        when others =>
                            page_i <= tern_op((offered = '1'), to_unsigned(PAGE_OFFER, 4),
                                to_unsigned(PAGE_PLAY, 4));
                    end case;
                end if;
            elsif page_i = PAGE_WRONG then
                if enter = '1' then
                    page_i <= tern_op((choice = 2), to_unsigned(PAGE_START, 4),
                        to_unsigned(PAGE_PLAY, 4));
                    if choice = 1 then
                        first_job_i <= to_unsigned(JOB_CLEAR, 4);
                    end if;
                end if;
            elsif (page_i = PAGE_DRAFT) or (page_i = PAGE_NO_SOLUTION)
                or (page_i = PAGE_MANY_SOLUTIONS) then
                if enter = '1' then
                    page_i <= to_unsigned(PAGE_DRAFT_MENU, 4);
                elsif digit = '1' then
                    page_i <= to_unsigned(PAGE_DRAFT, 4);
                    first_job_i <= to_unsigned(JOB_TYPE, 4);
                end if;
            elsif page_i = PAGE_DRAFT_MENU then
                if enter = '1' then
                    case choice is
                        when "000" =>
                            page_i <= to_unsigned(PAGE_CHECKING, 4);
                            first_job_i <= to_unsigned(JOB_SEARCH, 4);
                        when "001" =>
                            page_i <= to_unsigned(PAGE_DRAFT, 4);
                        when "010" =>
                            page_i <= to_unsigned(PAGE_DRAFT, 4);
                            first_job_i <= to_unsigned(JOB_CLEAR, 4);
                        when others =>
                            page_i <= to_unsigned(PAGE_START, 4);
                    end case;
                end if;
            elsif page_i = PAGE_CHECKING then
                if enter = '1' then
                    page_i <= to_unsigned(PAGE_DRAFT, 4);
                elsif engine_done = '1' then
                    case to_integer(verdict) is
                        when UNIQUE =>
                            page_i <= to_unsigned(PAGE_ACCEPTED, 4);
                        when NONE =>
                            page_i <= to_unsigned(PAGE_NO_SOLUTION, 4);
                        when others =>
                            page_i <= to_unsigned(PAGE_MANY_SOLUTIONS, 4);
                    end case;
                end if;
            elsif page_i = PAGE_ACCEPTED then
                -- With no gaps there is nothing to play, and nothing to win.
                if (enter = '1') and (gaps = '1') and (choice = 0) then
                    page_i <= to_unsigned(PAGE_PLAY, 4);
                    first_job_i <= to_unsigned(JOB_CLEAR, 4);
                elsif enter = '1' then
                    page_i <= to_unsigned(PAGE_FILLED_IN, 4);
                    first_job_i <= to_unsigned(JOB_FILL_IN, 4);
                end if;
            elsif enter = '1' then
                page_i <= to_unsigned(PAGE_START, 4);
            end if;
        end if;
    end process turn;

    page <= page_i;
    first_job <= first_job_i;
    cancel <= cancel_i;
    pencil <= pencil_i;
    mark <= mark_i;
    leave <= leave_i;

end architecture rtl;
