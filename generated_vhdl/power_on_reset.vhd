-- Holds `reset` for the first three clocks after power-on, and while the button is down.
--
-- Registers power up at 0, so the shift register starts as if the button had been pressed. It
-- also brings the button into the clock's domain. A bounce is only one more reset.
--
-- Generated from rtl_py/common/power_on_reset.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity power_on_reset is
    port (
        clk    : in  std_logic;
        button : in  std_logic;  -- high while pressed; straight from the pin
        reset  : out std_logic  -- active high; changes only just after a clock edge
    );
end entity power_on_reset;

architecture rtl of power_on_reset is

    signal released : unsigned(2 downto 0) := (others => '0');

begin

    synchronise: process (clk) is
    begin
        if rising_edge(clk) then
            released(0) <= not button;
            released(2 downto 1) <= released(1 downto 0);
        end if;
    end process synchronise;

    reset <= not released(2);

end architecture rtl;
