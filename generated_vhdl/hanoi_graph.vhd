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
use work.pck_myhdl_011.all;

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

    constant APEX_ALONG : integer := 128;
    constant FIRST_BAND : integer := 1;
    constant BLUE : integer := 1;
    constant CYAN : integer := 3;
    constant NEAR_DISCS : integer := 4;
    constant LAST_SLOT : integer := 7;
    constant LAST_BAND : integer := 16;
    constant NO_PEG : integer := 0;
    constant LEFT_PX : integer := 103;
    constant RED : integer := 4;
    constant WHITE : integer := 7;

    signal along : unsigned(7 downto 0) := (others => '0');
    signal down : unsigned(7 downto 0) := (others => '0');
    signal band : unsigned(3 downto 0) := (others => '0');  -- the top half of `down`
    signal in_columns : std_logic := '0';
    signal in_rows : std_logic := '0';
    -- the bits that belong to a disc; the rest lie within a small triangle
    signal used : unsigned(7 downto 0) := (others => '0');
    signal goal_a : unsigned(1 downto 0) := (others => '0');
    signal goal_c : unsigned(1 downto 0) := (others => '0');
    signal lit_along : unsigned(6 downto 0) := (others => '0');
    signal in_gap : std_logic := '0';
    signal in_hole : std_logic := '0';
    signal lit : std_logic := '0';
    signal lit_row : std_logic := '0';
    signal near : std_logic := '0';
    signal near_row : std_logic := '0';

begin

    down <= unsigned'(band & y(3 downto 0));

    scale: process (clk) is
    begin
        if rising_edge(clk) then
            band <= y(7 downto 4) - FIRST_BAND;
            for place in 0 to 7 loop
                used(place) <= stdl(place > 0) and stdl(signed(resize(largest, 4)) >= (7 - place));
            end loop;
        end if;
    end process scale;

    sweep: process (clk) is
    begin
        if rising_edge(clk) then
            in_rows <= stdl(y(8 downto 4) >= FIRST_BAND) and stdl(y(8 downto 4) <= LAST_BAND);
            if x(7 downto 0) = LEFT_PX then
                in_columns <= stdl(x(9 downto 8) = 0);
            end if;
            -- 256 steps bring `along` back to where it was. One more on every other line is the
            -- slant.
            if in_rows = '0' then
                along <= to_unsigned(APEX_ALONG, 8);
            elsif (in_columns = '1') or ((line_end = '1') and (y(0) = '0')) then
                along <= along + 1;
            end if;
        end if;
    end process sweep;

    the_hanoi_goal: entity work.hanoi_goal
        port map (
            clk  => clk,
            slot => x(2 downto 0),
            peg  => peg,
            home => "01",
            goal => goal_a
        );

    the_hanoi_goal_2: entity work.hanoi_goal
        port map (
            clk  => clk,
            slot => x(2 downto 0),
            peg  => peg,
            home => "11",
            goal => goal_c
        );

    locate: process (clk) is
        variable settled: std_logic;
        variable agrees: std_logic;
    begin
        if rising_edge(clk) then
            -- Done anew in the left margin of each line. The last slot's disc is never drawn.
            if (x(9 downto 6) = 0) and (x(2 downto 0) /= LAST_SLOT) then
                settled := stdl(peg = goal_c);
                lit_along <= unsigned'(lit_along(5 downto 0) & settled);
                agrees := stdl(peg = NO_PEG)
                    or stdl(down(to_integer((not x(2 downto 0)))) = stdl(peg /= goal_a));
                lit_row <= agrees and (lit_row or stdl(x(2 downto 0) = 0));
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
            -- uses,
            -- a small triangle reaches as far along as it is down.
            in_hole <= not (in_rows and in_columns) or stdl(((along and (not down)) and used) /= 0);
            in_gap <= stdl((along(6 downto 0) and (not used(6 downto 0))) > (down(6 downto 0)
                and (not used(6 downto 0))));
            near <= near_row and stdl(((along(7 downto 4) xor lit_along(6 downto 3))
                and used(7 downto 4)) = 0);
            lit <= lit_row and stdl(((along(3 downto 1) xor lit_along(2 downto 0))
                and used(3 downto 1)) = 0);
        end if;
    end process shape;

    paint: process (in_gap, in_hole, largest, lit, near) is
    begin
        if (in_hole = '1') or (in_gap = '1') then
            colour <= to_unsigned(BLUE, 3);
        elsif near = '0' then
            colour <= to_unsigned(CYAN, 3);
        elsif (lit = '1') and (largest >= NEAR_DISCS) then
            colour <= to_unsigned(WHITE, 3);
        else
            colour <= to_unsigned(RED, 3);
        end if;
    end process paint;

end architecture rtl;
