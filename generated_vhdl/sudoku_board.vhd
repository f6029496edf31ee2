-- Shares the board's memory by fixed time slots, and reads the meaning of its words.
--
-- Nothing arbitrates, so the picture never waits, whatever the engine is doing.
--
-- Generated from rtl_py/sudoku/engine/board.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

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

    constant ENTRY_EMPTY : integer := 0;
    constant SCREEN_SLOT : integer := 8;

    signal empty_i : std_logic := '0';
    signal locked_i : std_logic := '0';

begin

    share: process (engine_address, screen_address, slot) is
    begin
        if slot = SCREEN_SLOT then
            ram_address <= screen_address;
        else
            ram_address <= engine_address;
        end if;
    end process share;

    interpret: process (empty_i, locked_i, ram_q) is
    begin
        empty_i <= stdl(ram_q(3 downto 0) = ENTRY_EMPTY);
        locked_i <= ram_q(3) and ram_q(2);
        revealed <= locked_i and ram_q(1);
        untried <= locked_i and ram_q(0);
        mistaken <= not empty_i and not locked_i and stdl(ram_q(3 downto 0) /= ram_q(7 downto 4));
        if locked_i = '1' then
            shown <= ram_q(7 downto 4);
        else
            shown <= ram_q(3 downto 0);
        end if;
    end process interpret;

    empty <= empty_i;
    locked <= locked_i;

end architecture rtl;
