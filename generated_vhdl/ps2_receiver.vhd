-- Reads what a keyboard sends: a 0, eight bits from the lowest, odd parity and a 1.
--
-- The keyboard makes the clock, at 10 to 16.7 kHz, and each bit is good on its falling edge. Long
-- cables ring, so both lines are filtered. A plug may be pulled in mid-frame, so a frame that
-- stalls is dropped.
--
-- There is no bit counter: the register starts as all ones, and is full when the start bit's 0
-- comes out at the bottom. So `code` is ready a whole PS/2 bit before `received`.
--
-- Generated from rtl_py/keyboard/receiver.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity ps2_receiver is
    port (
        clk      : in  std_logic;
        sample   : in  std_logic;  -- for one clock in every 1.3 microseconds
        line_end : in  std_logic;  -- for one clock in every 32 microseconds
        ps2_clk  : in  std_logic;  -- straight from the pin
        ps2_data : in  std_logic;
        -- valid with `received`, and for at least one clock before it
        code     : out unsigned(7 downto 0);
        received : out std_logic;  -- for one clock, after a good frame
        damaged  : out std_logic  -- for one clock, after wrong parity, a wrong stop bit or a stall
    );
end entity ps2_receiver;

architecture rtl of ps2_receiver is

    constant EMPTY_FRAME : unsigned(9 downto 0) := "1111111111";
    -- 190 to 220 microseconds
    constant STALL_LINES : unsigned(2 downto 0) := to_unsigned(7, 3);

    signal bit_due : std_logic := '0';
    signal data : std_logic := '1';
    signal frame : unsigned(9 downto 0) := (others => '1');  -- parity, code, start bit
    -- until the frame counts as stalled; 0 between frames
    signal lines_left : unsigned(2 downto 0) := (others => '0');
    signal sound : std_logic := '0';  -- parity and stop bit are right
    signal received_i : std_logic := '0';
    signal damaged_i : std_logic := '0';

begin

    bit_due_filter: entity work.ps2_filter
        port map (
            clk     => clk,
            sample  => sample,
            pin     => ps2_clk,
            level   => open,
            falling => bit_due
        );

    data_filter: entity work.ps2_filter
        port map (
            clk     => clk,
            sample  => sample,
            pin     => ps2_data,
            level   => data,
            falling => open
        );

    inspect: process (frame, data) is
        variable odd : std_logic;
    begin
        odd := '0';
        for i in 1 to 9 loop
            odd := odd xor frame(i);
        end loop;
        sound <= odd and data;
        code <= frame(8 downto 1);
    end process inspect;

    shift: process (clk) is
        variable stop_bit : std_logic;
    begin
        if rising_edge(clk) then
            stop_bit := bit_due and not frame(0);
            received_i <= stop_bit and sound;
            if (stop_bit = '1' and sound = '0') or (line_end = '1' and lines_left = 1) then
                damaged_i <= '1';
            else
                damaged_i <= '0';
            end if;
            if received_i = '1' or damaged_i = '1' then
                frame <= EMPTY_FRAME;
                lines_left <= (others => '0');
            elsif bit_due = '1' then
                if frame(0) = '1' then
                    frame <= data & frame(9 downto 1);
                end if;
                lines_left <= STALL_LINES;
            elsif line_end = '1' and lines_left /= 0 then
                lines_left <= lines_left - 1;
            end if;
        end if;
    end process shift;

    received <= received_i;
    damaged <= damaged_i;

end architecture rtl;
