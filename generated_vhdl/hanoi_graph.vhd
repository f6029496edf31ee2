-- Paints a Sierpinski triangle, 256 pixels wide and high, with a small triangle a position.
--
-- `down` counts lines from the apex, and `along` pixels from the left edge. Their top bits choose
-- a third for the largest disc, the next bits a third of that, and so on. The present position
-- has a 0 in `down` for each disc that is at its goal on the way to A, and a 1 in `along` for
-- each that is on the way to C.
--
-- Generated from rtl_py/hanoi/screen_graph.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity hanoi_graph is
    port (
        clk      : in  std_logic;
        x        : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y        : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        line_end : in  std_logic;  -- high while x is 799
        largest  : in  unsigned(2 downto 0);  -- at most 6
        peg      : in  unsigned(1 downto 0);  -- from the tower, with x's low three bits as its slot
        colour   : out unsigned(2 downto 0)  -- one clock after `x`; BLUE wherever there is no graph
    );
end entity hanoi_graph;

architecture rtl of hanoi_graph is

    -- on the first line, `along` wraps to 0 at the apex
    constant APEX_ALONG : unsigned(7 downto 0) := to_unsigned(128, 8);
    constant FIRST_BAND : unsigned(4 downto 0) := to_unsigned(1, 5);
    constant BLUE : unsigned(2 downto 0) := to_unsigned(1, 3);
    constant CYAN : unsigned(2 downto 0) := to_unsigned(3, 3);
    -- the positions that share so many of the largest discs stand out
    constant NEAR_DISCS : unsigned(2 downto 0) := to_unsigned(4, 3);
    constant LAST_SLOT : unsigned(2 downto 0) := to_unsigned(7, 3);
    constant LAST_BAND : unsigned(4 downto 0) := to_unsigned(16, 5);
    constant NO_PEG : unsigned(1 downto 0) := (others => '0');
    constant LEFT_PX : unsigned(7 downto 0) := to_unsigned(103, 8);
    constant RED : unsigned(2 downto 0) := to_unsigned(4, 3);
    constant WHITE : unsigned(2 downto 0) := to_unsigned(7, 3);

    signal down : unsigned(7 downto 0) := (others => '0');
    signal along : unsigned(7 downto 0) := (others => '0');
    signal band : unsigned(3 downto 0) := (others => '0');  -- the top half of `down`
    signal in_rows : std_logic := '0';
    signal in_columns : std_logic := '0';
    -- the bits that belong to a disc; the rest lie within a small triangle
    signal used : unsigned(7 downto 0) := (others => '0');
    signal goal_a : unsigned(1 downto 0) := (others => '0');
    signal goal_c : unsigned(1 downto 0) := (others => '0');
    signal lit_along : unsigned(6 downto 0) := (others => '0');
    signal lit_row : std_logic := '0';
    signal near_row : std_logic := '0';
    signal lit : std_logic := '0';
    signal near : std_logic := '0';
    signal in_hole : std_logic := '0';
    signal in_gap : std_logic := '0';

begin

    down <= band & y(3 downto 0);

    scale: process (clk) is
    begin
        if rising_edge(clk) then
            band <= y(7 downto 4) - resize(FIRST_BAND, 4);
            for place in 0 to 7 loop
                if place > 0 and largest >= 7 - place then
                    used(place) <= '1';
                else
                    used(place) <= '0';
                end if;
            end loop;
        end if;
    end process scale;

    sweep: process (clk) is
    begin
        if rising_edge(clk) then
            if y(8 downto 4) >= FIRST_BAND and y(8 downto 4) <= LAST_BAND then
                in_rows <= '1';
            else
                in_rows <= '0';
            end if;
            if x(7 downto 0) = LEFT_PX then
                if x(9 downto 8) = 0 then
                    in_columns <= '1';
                else
                    in_columns <= '0';
                end if;
            end if;
            -- 256 steps bring `along` back to where it was. One more on every other line is the
            -- slant.
            if in_rows = '0' then
                along <= APEX_ALONG;
            elsif in_columns = '1' or (line_end = '1' and y(0) = '0') then
                along <= along + 1;
            end if;
        end if;
    end process sweep;

    the_goal_a: entity work.hanoi_goal
        port map (
            clk  => clk,
            slot => x(2 downto 0),
            peg  => peg,
            home => "01",
            goal => goal_a
        );

    the_goal_c: entity work.hanoi_goal
        port map (
            clk  => clk,
            slot => x(2 downto 0),
            peg  => peg,
            home => "11",
            goal => goal_c
        );

    locate: process (clk) is
        variable settled : boolean;
        variable agrees : boolean;
        variable flag : std_logic;
    begin
        if rising_edge(clk) then
            -- Done anew in the left margin of each line. The last slot's disc is never drawn.
            if x(9 downto 6) = 0 and x(2 downto 0) /= LAST_SLOT then
                settled := peg = goal_c;
                if settled then
                    flag := '1';
                else
                    flag := '0';
                end if;
                lit_along <= lit_along(5 downto 0) & flag;
                agrees := peg = NO_PEG
                    or (down(to_integer(not x(2 downto 0))) = '1') = (peg /= goal_a);
                if agrees and (lit_row = '1' or x(2 downto 0) = 0) then
                    lit_row <= '1';
                else
                    lit_row <= '0';
                end if;
                if x(2 downto 0) = NEAR_DISCS then
                    near_row <= lit_row;
                end if;
            end if;
        end if;
    end process locate;

    shape: process (clk) is
    begin
        if rising_edge(clk) then
            -- A third is missing where `along` has a 1 and `down` a 0. In the bits that no disc
            -- uses, a small triangle reaches as far along as it is down.
            if not (in_rows = '1' and in_columns = '1') or (along and not down and used) /= 0 then
                in_hole <= '1';
            else
                in_hole <= '0';
            end if;
            if (along(6 downto 0) and not used(6 downto 0)) > (down(6 downto 0)
                and not used(6 downto 0)) then
                in_gap <= '1';
            else
                in_gap <= '0';
            end if;
            if near_row = '1' and ((along(7 downto 4) xor lit_along(6 downto 3))
                and used(7 downto 4)) = 0 then
                near <= '1';
            else
                near <= '0';
            end if;
            if lit_row = '1' and ((along(3 downto 1) xor lit_along(2 downto 0))
                and used(3 downto 1)) = 0 then
                lit <= '1';
            else
                lit <= '0';
            end if;
        end if;
    end process shape;

    colour <= BLUE when in_hole = '1' or in_gap = '1' else
              CYAN when near = '0' else
              WHITE when lit = '1' and largest >= NEAR_DISCS else
              RED;

end architecture rtl;
