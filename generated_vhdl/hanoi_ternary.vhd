-- Counts in base 3, and so takes the longest way: no disc ever skips peg B.
--
-- The digit that goes up is that of the disc to move. It comes to B as its digit becomes 1, and
-- leaves as it becomes 2. The other end of the move is A and C in turn. `done` comes at most
-- 17 clocks after `start`.
--
-- Generated from rtl_py/hanoi/ternary.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity hanoi_ternary is
    port (
        clk    : in  std_logic;
        reset  : in  std_logic;
        slot   : in  unsigned(2 downto 0);
        start  : in  std_logic;  -- for one clock, while the solver is idle: work out the next move
        busy   : out std_logic;
        done   : out std_logic;  -- for one clock
        source : out unsigned(1 downto 0);  -- from `done` until the next `start`
        target : out unsigned(1 downto 0);  -- likewise
        digit  : out unsigned(1 downto 0)  -- of the count; the units pass in slot 0
    );
end entity hanoi_ternary;

architecture rtl of hanoi_ternary is

    constant PEG_A : unsigned(1 downto 0) := to_unsigned(1, 2);
    constant PEG_B : unsigned(1 downto 0) := to_unsigned(2, 2);
    constant PEG_C : unsigned(1 downto 0) := to_unsigned(3, 2);

    signal rising : std_logic := '0';
    signal leaving : std_logic := '0';
    signal odd_move : std_logic := '0';
    signal outer : unsigned(1 downto 0) := (others => '0');
    signal done_i : std_logic := '0';
    signal digit_i : unsigned(1 downto 0) := (others => '0');

begin

    odometer: entity work.ternary_odometer
        port map (
            clk    => clk,
            reset  => reset,
            place  => slot,
            start  => start,
            busy   => busy,
            rising => rising,
            digit  => digit_i
        );

    advance: process (clk, reset) is
    begin
        if reset = '1' then
            done_i <= '0';
            leaving <= '0';
            odd_move <= '0';
        elsif rising_edge(clk) then
            done_i <= rising;
            if rising = '1' then
                leaving <= digit_i(0);
                odd_move <= not odd_move;
            end if;
        end if;
    end process advance;

    outer <= PEG_A when odd_move = '1' else PEG_C;

    propose: process (leaving, outer) is
    begin
        if leaving = '1' then
            source <= PEG_B;
            target <= outer;
        else
            source <= outer;
            target <= PEG_B;
        end if;
    end process propose;

    done <= done_i;
    digit <= digit_i;

end architecture rtl;
