-- Follows a line once two samples in a row agree, which no glitch under 1 microsecond can fake.
--
-- Nothing looks at a sample until the next is due, so it has long settled.
--
-- Generated from rtl_py/keyboard/receiver.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity ps2_filter is
    port (
        clk     : in  std_logic;
        sample  : in  std_logic;  -- for one clock in every 1.3 microseconds
        pin     : in  std_logic;  -- asynchronous
        level   : out std_logic;
        falling : out std_logic  -- for the one clock before `level` falls
    );
end entity ps2_filter;

architecture rtl of ps2_filter is

    signal newer : std_logic := '1';
    signal older : std_logic := '1';
    signal level_i : std_logic := '1';

begin

    follow: process (clk) is
    begin
        if rising_edge(clk) then
            if sample = '1' then
                newer <= pin;
                older <= newer;
                if newer = older then
                    level_i <= older;
                end if;
            end if;
        end if;
    end process follow;

    falling <= sample and level_i and not newer and not older;

    level <= level_i;

end architecture rtl;
