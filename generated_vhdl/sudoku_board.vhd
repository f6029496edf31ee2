-- Shares the board's memory by fixed time slots, and reads the meaning of its words.
--
-- Nothing arbitrates, so the picture never waits, whatever the engine is doing.
--
-- Generated from rtl_py/sudoku/engine/board.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity sudoku_board is
    port (
        slot           : in  unsigned(3 downto 0);
        screen_address : in  unsigned(7 downto 0);  -- read in SCREEN_SLOT
        engine_address : in  unsigned(7 downto 0);  -- read or written in the other slots
        ram_address    : out unsigned(7 downto 0);
        -- two clocks after the address; undefined after a write
        ram_q          : in  unsigned(7 downto 0);
        shown          : out unsigned(3 downto 0);  -- the digit to be seen, or 0
        empty          : out std_logic;
        locked         : out std_logic;  -- a clue, or revealed
        revealed       : out std_logic;
        -- a clue that the generator has yet to try the puzzle without
        untried        : out std_logic;
        mistaken       : out std_logic  -- the player's digit is not the solution's
    );
end entity sudoku_board;

architecture rtl of sudoku_board is

    constant UNTRIED_BIT : natural := 0;
    constant REVEALED_BIT : natural := 1;  -- of a locked entry
    constant ENTRY_EMPTY : unsigned(3 downto 0) := "0000";
    constant SCREEN_SLOT : unsigned(3 downto 0) := to_unsigned(8, 4);

    signal empty_i : std_logic := '0';
    signal locked_i : std_logic := '0';

begin

    ram_address <= screen_address when slot = SCREEN_SLOT else engine_address;

    empty_i <= '1' when ram_q(3 downto 0) = ENTRY_EMPTY else '0';
    locked_i <= '1' when ram_q(3 downto 2) = "11" else '0';
    revealed <= locked_i and ram_q(REVEALED_BIT);
    untried <= locked_i and ram_q(UNTRIED_BIT);
    mistaken <= '1' when empty_i = '0' and locked_i = '0' and ram_q(3 downto 0) /= ram_q(7 downto 4)
        else '0';
    shown <= ram_q(7 downto 4) when locked_i = '1' else ram_q(3 downto 0);

    empty <= empty_i;
    locked <= locked_i;

end architecture rtl;
