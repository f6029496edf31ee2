-- Counts pixels and lines. It has no reset, so the monitor never loses the picture.
--
-- A line is 50 times 16 pixels, so the low four bits of `x` also serve as time slots.
--
-- Generated from rtl_py/vga/timing.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity vga_timing is
    port (
        clk      : in  std_logic;  -- the pixel clock
        x        : out unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y        : out unsigned(9 downto 0);  -- 0 to 524; visible below 480
        line_end : out std_logic  -- high while x is 799
    );
end entity vga_timing;

architecture rtl of vga_timing is

    constant LAST_LINE : unsigned(9 downto 0) := to_unsigned(524, 10);
    constant NEXT_TO_LAST_PX : unsigned(9 downto 0) := to_unsigned(798, 10);

    signal x_i : unsigned(9 downto 0) := (others => '0');
    signal y_i : unsigned(9 downto 0) := (others => '0');
    signal line_end_i : std_logic := '0';

begin

    count: process (clk) is
    begin
        if rising_edge(clk) then
            -- Counting up, a number is the first to have all of its 1 bits set: test only those.
            if (x_i and NEXT_TO_LAST_PX) = NEXT_TO_LAST_PX and line_end_i = '0' then
                line_end_i <= '1';
            else
                line_end_i <= '0';
            end if;
            if line_end_i = '0' then
                x_i <= x_i + 1;
            else
                x_i <= (others => '0');
                if (y_i and LAST_LINE) = LAST_LINE then
                    y_i <= (others => '0');
                else
                    y_i <= y_i + 1;
                end if;
            end if;
        end if;
    end process count;

    x <= x_i;
    y <= y_i;
    line_end <= line_end_i;

end architecture rtl;
