-- Holds a game in reset, with its time slots stopped, unless it is chosen.
--
-- The low bits of `x` pace most of a game's logic. With a copy for each game, no one register
-- drives all three, and an idle game hardly switches, which also spares the emulator.
--
-- Generated from rtl_py/gate.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity game_gate is
    port (
        clk        : in  std_logic;
        chosen     : in  std_logic;  -- this game is to run
        -- the beam's; its low four bits go up by one on every clock
        x          : in  unsigned(9 downto 0);
        -- one clock after `chosen` falls, until one clock after it rises
        game_reset : out std_logic;
        -- `x`, but with its low four bits at RESTING_SLOT during `game_reset`
        game_x     : out unsigned(9 downto 0)
    );
end entity game_gate;

architecture rtl of game_gate is

    -- in which no counter of any game runs on
    constant RESTING_SLOT : unsigned(3 downto 0) := to_unsigned(15, 4);

    signal slot : unsigned(3 downto 0) := (others => '0');
    signal game_reset_i : std_logic := '0';

begin

    hold_back: process (clk) is
    begin
        if rising_edge(clk) then
            game_reset_i <= not chosen;
            if chosen = '1' then
                slot <= x(3 downto 0) + 1;
            else
                slot <= RESTING_SLOT;
            end if;
        end if;
    end process hold_back;

    game_x <= x(9 downto 4) & slot;

    game_reset <= game_reset_i;

end architecture rtl;
