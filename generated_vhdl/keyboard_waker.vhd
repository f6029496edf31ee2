-- Speaks to the keyboard at power-on, and whenever one announces itself.
--
-- Some keyboards repeat their self-test code, AA, and send no key until the host has spoken.
-- Reports differ on what it must say, so it says it all: reset, resend, light Num Lock, enable.
--
-- A reset brings another AA. That one, however late, leads on to the other commands and never to
-- a second reset, so there is no loop. A keyboard has 15 milliseconds to take a command and 20 to
-- answer. If the reset is not taken, no keyboard is there, and the next AA starts afresh.
--
-- Generated from rtl_py/keyboard/waker.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity keyboard_waker is
    port (
        clk       : in  std_logic;
        slow_tick : in  std_logic;  -- for one clock in every 4 milliseconds
        -- valid with `received`, and for at least one clock before it
        code      : in  unsigned(7 downto 0);
        received  : in  std_logic;  -- for one clock, after a good frame
        sent      : in  std_logic;  -- for one clock
        send      : out std_logic;  -- high until `sent`; dropping it sooner lets go of both lines
        command   : out unsigned(7 downto 0)  -- steady while `send` is high
    );
end entity keyboard_waker;

architecture rtl of keyboard_waker is

    constant SET_LEDS_COMMAND : unsigned(7 downto 0) := x"ED";
    constant ENABLE_COMMAND : unsigned(7 downto 0) := x"F4";
    constant RESEND_COMMAND : unsigned(7 downto 0) := x"FE";
    constant RESET_COMMAND : unsigned(7 downto 0) := x"FF";
    constant ENABLING : unsigned(2 downto 0) := "101";
    constant FINISHED : unsigned(2 downto 0) := to_unsigned(6, 3);
    constant NUM_LOCK_LED : unsigned(7 downto 0) := x"02";
    constant SETTING_LEDS : unsigned(2 downto 0) := "011";
    constant LIGHTING : unsigned(2 downto 0) := "100";
    constant SELF_TEST_PASSED : unsigned(7 downto 0) := x"AA";
    constant RESENDING : unsigned(2 downto 0) := "010";
    constant RESETTING : unsigned(2 downto 0) := (others => '0');
    constant TESTING : unsigned(2 downto 0) := to_unsigned(1, 3);
    -- 25 to 29 milliseconds
    constant PATIENCE_TICKS : unsigned(2 downto 0) := to_unsigned(7, 3);

    signal step : unsigned(2 downto 0) := (others => '0');
    signal spoken : std_logic := '0';  -- this step's command has gone
    signal waited : unsigned(2 downto 0) := (others => '0');  -- ticks
    signal overdue : std_logic := '0';
    signal passed : std_logic := '0';

begin

    choose: process (spoken, overdue, step) is
    begin
        if spoken = '0' and overdue = '0' and step /= TESTING and step /= FINISHED then
            send <= '1';
        else
            send <= '0';
        end if;
        case step is
            when RESENDING =>
                command <= RESEND_COMMAND;
            when SETTING_LEDS =>
                command <= SET_LEDS_COMMAND;
            when LIGHTING =>
                command <= NUM_LOCK_LED;
            when ENABLING =>
                command <= ENABLE_COMMAND;
            when others =>
                command <= RESET_COMMAND;
        end case;
    end process choose;

    converse: process (clk) is
        variable over : std_logic;
    begin
        if rising_edge(clk) then
            if code = SELF_TEST_PASSED then
                passed <= '1';
            else
                passed <= '0';
            end if;
            over := (spoken and received) or overdue;
            if step = RESETTING then
                over := spoken or overdue;
            elsif step = TESTING or step = FINISHED then
                over := received and passed;
            end if;
            if over = '1' or sent = '1' then
                waited <= (others => '0');
            elsif slow_tick = '1' then
                waited <= waited + 1;
            end if;
            if waited = PATIENCE_TICKS and not (over = '1' or sent = '1') then
                overdue <= '1';
            else
                overdue <= '0';
            end if;
            spoken <= (spoken or sent) and not over;
            if over = '1' then
                if step = FINISHED then
                    step <= RESETTING;
                elsif step = RESETTING and spoken = '0' then
                    step <= FINISHED;
                else
                    step <= step + 1;
                end if;
            end if;
        end if;
    end process converse;

end architecture rtl;
