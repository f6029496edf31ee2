-- Follows the beam along one direction of the board, in tiles of 16 pixels, three to a cell.
--
-- Counting in base 3 gives the cell's address with no division.
--
-- Generated from rtl_py/sudoku/screen/grid.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity grid_axis is
    port (
        clk      : in  std_logic;
        restart  : in  std_logic;  -- high at some time during the tile before the board
        tile_end : in  std_logic;  -- for the last clock of every tile
        px       : in  unsigned(3 downto 0);  -- the place within the tile
        -- three base-3 digits: the box, the cell in it, and the third of that cell
        tile     : out unsigned(5 downto 0);
        covered  : out std_logic;  -- by the board, with its outer lines
        ruled    : out std_logic;  -- by a line: thick between boxes, thin between cells
        past     : out std_logic;  -- from one tile after the board until `restart`
        dot      : out unsigned(2 downto 0)  -- which dot of a cell's large digit: 0 to 6, or NO_DOT
    );
end entity grid_axis;

architecture rtl of grid_axis is

    -- the value of the top digit outside the board
    constant NO_BOX : unsigned(1 downto 0) := to_unsigned(3, 2);
    constant NO_DOT : unsigned(2 downto 0) := to_unsigned(7, 3);

    signal tile_i : unsigned(5 downto 0) := (others => '0');
    signal past_i : std_logic := '0';

begin

    count: process (clk) is
    begin
        if rising_edge(clk) then
            if restart = '1' then
                -- TILE_BEFORE, in two parts: GHDL 2.0's synthesis would turn it round.
                tile_i(5 downto 1) <= "11101";
                tile_i(0) <= '0';
            elsif tile_end = '1' and past_i = '0' then
                tile_i(0) <= not tile_i(1) and not tile_i(0);
                tile_i(1) <= tile_i(0);
                if tile_i(1) = '1' then
                    tile_i(2) <= not tile_i(3) and not tile_i(2);
                    tile_i(3) <= tile_i(2);
                    if tile_i(3) = '1' then
                        tile_i(4) <= not tile_i(4);
                        tile_i(5) <= tile_i(5) xor tile_i(4);
                    end if;
                end if;
            end if;
        end if;
    end process count;

    describe: process (tile_i, px) is
        variable beyond : boolean;
        variable margin : boolean;
    begin
        beyond := tile_i(5 downto 4) = NO_BOX;
        margin := tile_i(1 downto 0) = 0 and px(3 downto 2) = 0;
        if not beyond or margin then
            covered <= '1';
        else
            covered <= '0';
        end if;
        if margin and (tile_i(3 downto 2) = 0 or px(1 downto 0) = 0) then
            ruled <= '1';
        else
            ruled <= '0';
        end if;
        if beyond and tile_i(0) = '1' then
            past_i <= '1';
        else
            past_i <= '0';
        end if;
        -- The first dot is the fourth of the cell's twelve quarters.
        if tile_i(0) = '1' then
            dot <= resize(px(3 downto 2), 3) + 1;
        elsif tile_i(1) = '1' and px(3) = '0' then
            dot <= resize(px(3 downto 2), 3) + 5;
        elsif tile_i(1) = '0' and px(3 downto 2) = 3 then
            dot <= (others => '0');
        else
            dot <= NO_DOT;
        end if;
    end process describe;

    tile <= tile_i;
    past <= past_i;

end architecture rtl;
