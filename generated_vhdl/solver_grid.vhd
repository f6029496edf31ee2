-- A word for each cell: its candidates, whether it is fixed, and the depth of its last change.
--
-- A hot cell is one to guess first. It has no bit of its own, but sets the top bit of its stamp.
--
-- Generated from rtl_py/sudoku/solver/grid.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity solver_grid is
    port (
        clk       : in  std_logic;
        address   : in  unsigned(7 downto 0);
        load      : in  std_logic;  -- store `allowed`, as a clue or a blank; wins over `store`
        allowed   : in  unsigned(8 downto 0);
        -- store the cell that the next five describe: see `solver_editor`
        store     : in  std_logic;
        mask      : in  unsigned(8 downto 0);
        blank     : in  std_logic;
        chosen    : in  std_logic;
        hidden    : in  std_logic;
        hot       : in  std_logic;
        depth     : in  unsigned(5 downto 0);
        deep      : in  std_logic;  -- a cell that is the only place for two digits becomes hot
        some      : out std_logic;  -- at once: `mask` holds at least one digit
        several   : out std_logic;  -- at least two
        old_mask  : out unsigned(8 downto 0);  -- the word at `address`, two clocks later
        old_fixed : out std_logic;
        old_stamp : out unsigned(5 downto 0)
    );
end entity solver_grid;

architecture rtl of solver_grid is

    constant ALL_DIGITS : integer := 511;

    signal data : unsigned(15 downto 0) := (others => '0');
    signal word : unsigned(15 downto 0) := (others => '0');
    signal write : std_logic := '0';
    signal several_i : std_logic := '0';

begin

    the_solver_memory: entity work.solver_memory
        port map (
            clk     => clk,
            address => address,
            write   => write,
            data    => data,
            q       => word
        );

    the_solver_count: entity work.solver_count
        port map (
            mask    => mask,
            some    => some,
            several => several_i,
            many    => open
        );

    pack: process (allowed, blank, chosen, deep, depth, hidden, hot, load, mask, several_i,
        store) is
        variable clue: std_logic;
        variable top: std_logic;
        variable fixed: std_logic;
    begin
        write <= load or store;
        clue := not (allowed(0) and allowed(1));
        top := depth(5) or hot or (deep and hidden and several_i);
        fixed := chosen or (not several_i and not blank);
        if load = '1' then
            data <= resize(unsigned'(clue & allowed), 16);
        else
            data <= unsigned'(top & depth(4 downto 0) & fixed & mask);
            if blank = '1' then
                data(8 downto 0) <= to_unsigned(ALL_DIGITS, 9);
            end if;
        end if;
    end process pack;

    old_mask <= word(8 downto 0);
    old_fixed <= word(9);
    old_stamp <= word(15 downto 10);

    several <= several_i;

end architecture rtl;
