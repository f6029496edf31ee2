-- `names_engine`, and a count of what it makes.
--
-- Generated from rtl_py/names/lister.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity names_lister is
    port (
        clk       : in  std_logic;
        reset     : in  std_logic;
        -- the size of the alphabet, 2 to 14; steady before any step
        letters   : in  unsigned(3 downto 0);
        step      : in  std_logic;  -- asks for the next name; may be high on every clock
        -- four bits a letter, from the top; see names_engine
        word      : out unsigned(35 downto 0);
        valid     : out std_logic;  -- on the clock after a step, if `word` is a new name
        exhausted : out std_logic;  -- a step has found no more names
        -- the names so far, in decimal; a clock behind `word`
        count     : out unsigned(43 downto 0)
    );
end entity names_lister;

architecture rtl of names_lister is

    signal valid_i : std_logic := '0';

begin

    engine: entity work.names_engine
        port map (
            clk       => clk,
            reset     => reset,
            letters   => letters,
            step      => step,
            word      => word,
            valid     => valid_i,
            exhausted => exhausted
        );

    decimal_counter: entity work.names_counter
        port map (
            clk    => clk,
            reset  => reset,
            count  => valid_i,
            digits => count
        );

    valid <= valid_i;

end architecture rtl;
