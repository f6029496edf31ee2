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
use work.pck_myhdl_011.all;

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

    constant SET_LEDS_COMMAND : integer := 237;
    constant ENABLE_COMMAND : integer := 244;
    constant RESEND_COMMAND : integer := 254;
    constant RESET_COMMAND : integer := 255;
    constant ENABLING : integer := 5;
    constant FINISHED : integer := 6;
    constant NUM_LOCK_LED : integer := 2;
    constant SETTING_LEDS : integer := 3;
    constant LIGHTING : integer := 4;
    constant SELF_TEST_PASSED : integer := 170;
    constant RESENDING : integer := 2;
    constant RESETTING : integer := 0;
    constant TESTING : integer := 1;
    constant PATIENCE_TICKS : integer := 7;

    signal step : unsigned(2 downto 0) := (others => '0');
    signal spoken : std_logic := '0';  -- this step's command has gone
    signal waited : unsigned(2 downto 0) := (others => '0');  -- ticks
    signal overdue : std_logic := '0';
    signal passed : std_logic := '0';

begin

    choose: process (overdue, spoken, step) is
    begin
        send <= not spoken and not overdue and stdl(step /= TESTING) and stdl(step /= FINISHED);
        case to_integer(step) is
            when RESENDING =>
                command <= to_unsigned(RESEND_COMMAND, 8);
            when SETTING_LEDS =>
                command <= to_unsigned(SET_LEDS_COMMAND, 8);
            when LIGHTING =>
                command <= to_unsigned(NUM_LOCK_LED, 8);
            when ENABLING =>
                command <= to_unsigned(ENABLE_COMMAND, 8);
            when others =>
                command <= to_unsigned(RESET_COMMAND, 8);
        end case;
    end process choose;

    converse: process (clk) is
        variable over: std_logic;
    begin
        if rising_edge(clk) then
            passed <= stdl(code = SELF_TEST_PASSED);
            over := (spoken and received) or overdue;
            if step = RESETTING then
                over := spoken or overdue;
            elsif (step = TESTING) or (step = FINISHED) then
                over := received and passed;
            end if;
            if (over = '1') or (sent = '1') then
                waited <= to_unsigned(0, 3);
            elsif slow_tick = '1' then
                waited <= waited + 1;
            end if;
            overdue <= stdl(waited = PATIENCE_TICKS) and not (over or sent);
            spoken <= (spoken or sent) and not over;
            if over = '1' then
                if step = FINISHED then
                    step <= to_unsigned(RESETTING, 3);
                elsif (step = RESETTING) and (spoken = '0') then
                    step <= to_unsigned(FINISHED, 3);
                else
                    step <= step + 1;
                end if;
            end if;
        end if;
    end process converse;

end architecture rtl;
