-- Paints discs 16 lines high, on pegs 128 pixels apart. A held disc floats above the cursor.
--
-- One turn of the tower takes as long as eight pixels. So each turn counts the discs on the peg
-- under the beam, up to the beam's height, and colours the next eight pixels.
--
-- Generated from rtl_py/hanoi/screen_towers.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity hanoi_towers is
    port (
        clk       : in  std_logic;
        x         : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y         : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        largest   : in  unsigned(2 downto 0);
        -- that is passing: the largest in slot 0, then one smaller a slot
        disc      : in  unsigned(2 downto 0);
        -- where it is; NO_PEG in the slots after the smallest
        peg       : in  unsigned(1 downto 0);
        playing   : in  std_logic;  -- show the hand
        cursor    : in  unsigned(1 downto 0);  -- the peg that it is over
        holding   : in  std_logic;
        held_disc : in  unsigned(2 downto 0);  -- if `holding`
        ink       : in  std_logic;  -- of the pegs' labels, below the base
        -- one clock after `x`; for the part of the screen left of the panel
        colour    : out unsigned(2 downto 0)
    );
end entity hanoi_towers;

architecture rtl of hanoi_towers is

    constant HAND_BAND : integer := 9;
    constant BASE_LEFT : integer := 5;
    constant BASE_BAND : integer := 14;
    constant BASE_RIGHT : integer := 53;
    constant BLACK : integer := 0;
    constant BLUE : integer := 1;
    constant NO_PEG : integer := 0;
    constant PEG_A : integer := 1;
    constant PEG_B : integer := 2;
    constant PEG_C : integer := 3;
    constant POLE_TILE : integer := 6;
    constant POLE_TIP : integer := 39;
    constant LAST_SLOT : integer := 7;
    constant WHITE : integer := 7;

    -- the peg and the height that the beam is at
    signal column : unsigned(1 downto 0) := (others => '0');
    -- the peg and the height that the beam is at
    signal level : unsigned(2 downto 0) := (others => '0');
    -- of the beam and the disc, from the pole, in eights of pixels
    signal reach : unsigned(2 downto 0) := (others => '0');
    -- of the beam and the disc, from the pole, in eights of pixels
    signal width : unsigned(2 downto 0) := (others => '0');
    -- within POLE_TILE, in pairs of pixels
    signal from_pole : unsigned(1 downto 0) := (others => '0');
    -- the discs that have passed on this peg
    signal below : unsigned(2 downto 0) := (others => '0');
    signal in_hand_row : std_logic := '0';
    signal in_stack : std_logic := '0';
    signal stand : std_logic := '0';
    signal covered : std_logic := '0';
    signal disc_colour : unsigned(2 downto 0) := (others => '0');
    signal found : std_logic := '0';
    signal found_colour : unsigned(2 downto 0) := (others => '0');

begin

    position: process (disc, largest, x, y) is
    begin
        -- The three columns start at x = 32, with their middles at 96, 224 and 352.
        if (x(9 downto 5) = 0) or (x(9 downto 5) > 12) then
            column <= to_unsigned(NO_PEG, 2);
        elsif x(8 downto 5) <= 4 then
            column <= to_unsigned(PEG_A, 2);
        elsif x(8 downto 5) <= 8 then
            column <= to_unsigned(PEG_B, 2);
        else
            column <= to_unsigned(PEG_C, 2);
        end if;
        -- right of the middle
        if x(6) = x(5) then
            reach <= x(5 downto 3) xor to_unsigned(4, 3);
        else
            reach <= x(5 downto 3) xor to_unsigned(3, 3);
        end if;
        if x(3) = '1' then
            from_pole <= x(2 downto 1);
        else
            from_pole <= not x(2 downto 1);
        end if;
        -- 0 just above the base
        level <= y(6 downto 4) xor to_unsigned(3, 3);
        -- Up to four discs are drawn twice as wide.
        if largest(2) = '1' then
            width <= disc;
        else
            width <= unsigned'(disc(1 downto 0) & '1');
        end if;
    end process position;

    seek: process (clk) is
        variable held: std_logic;
        variable floats: std_logic;
        variable rests: std_logic;
    begin
        if rising_edge(clk) then
            in_hand_row <= stdl(y(8 downto 4) = (2 * HAND_BAND));
            in_stack <= stdl(y(8 downto 5) > HAND_BAND) and stdl(y(8 downto 5) < BASE_BAND);
            if x(2 downto 0) = LAST_SLOT then
                below <= to_unsigned(0, 3);
            elsif peg = column then
                below <= below + 1;
            end if;
            held := holding and stdl(disc = held_disc);
            floats := held and in_hand_row and stdl(column = cursor);
            rests := not held and in_stack and stdl(column /= NO_PEG) and stdl(peg = column)
                and stdl(below = level);
            found <= ((floats or rests) and stdl(reach <= width))
                or (found and stdl(x(2 downto 0) /= 0));
            if (found = '0') or (x(2 downto 0) = 0) then
                case to_integer(disc) is
                    when 0 => found_colour <= "110";
                    when 1 => found_colour <= "100";
                    when 2 => found_colour <= "010";
                    when 3 => found_colour <= "101";
                    when 4 => found_colour <= "011";
                    when 5 => found_colour <= "110";
                    when 6 => found_colour <= "100";
                    when others => found_colour <= "010";
                end case;
            end if;
            if x(2 downto 0) = 0 then
                covered <= found;
                disc_colour <= found_colour;
            end if;
        end if;
    end process seek;

    shape: process (clk) is
        variable at_pole: std_logic;
        variable pointer: std_logic;
        variable pole: std_logic;
        variable base: std_logic;
        variable lettered: std_logic;
    begin
        if rising_edge(clk) then
            at_pole := stdl(x(6 downto 4) = POLE_TILE) and stdl(x(8 downto 7) /= 3);
            pointer := playing and in_hand_row and stdl(column = cursor)
                and stdl(from_pole <= (not y(3 downto 2)));
            pole := stdl(from_pole = 0) and (in_stack or stdl(y(8 downto 3) = POLE_TIP));
            base := stdl(y(8 downto 2) = (8 * BASE_BAND)) and stdl(x(9 downto 3) >= BASE_LEFT)
                and stdl(x(9 downto 3) < BASE_RIGHT);
            lettered := stdl(y(8 downto 5) = BASE_BAND) and ink;
            stand <= base or lettered or (at_pole and (pointer or pole));
        end if;
    end process shape;

    paint: process (covered, disc_colour, stand, y) is
    begin
        if covered = '0' then
            colour <= tern_op((stand = '1'), to_unsigned(WHITE, 3), to_unsigned(BLUE, 3));
        elsif y(3 downto 1) = 7 then
            colour <= to_unsigned(BLACK, 3);
        else
            colour <= disc_colour;
        end if;
    end process paint;

end architecture rtl;
