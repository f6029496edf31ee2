-- Makes one valid name a clock: shorter first, and then alphabetically.
--
-- It is an odometer. The last wheel that can move does, by two if its next letter would make a run
-- too long, and the wheels after it restart. With letters up to M those read MMMLMMML..., and must
-- become AAABAAAB..., the mirror image. So a wheel restarts at B just if it was capped below M,
-- and `repeats` holds for the new letters as it did for the old. When no wheel can move, all
-- restart and one more comes into use.
--
-- Generated from rtl_py/names/engine.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity names_engine is
    port (
        clk       : in  std_logic;
        reset     : in  std_logic;  -- back to the empty word, which comes before the first name
        -- the size of the alphabet, 2 to 14; steady from one clock before the first step
        letters   : in  unsigned(3 downto 0);
        step      : in  std_logic;  -- asks for the next name; may be high on every clock
        -- four bits a letter, from the top: 0 is A, and NO_LETTER is past the end
        word      : out unsigned(35 downto 0);
        valid     : out std_logic;  -- on the clock after a step, if `word` is a new name
        exhausted : out std_logic  -- a step has found no more names; `word` keeps the last one
    );
end entity names_engine;

architecture rtl of names_engine is

    constant FIRST : natural := 8;  -- wheels count from the right, as bits do
    -- the wheels that a full run can precede
    constant ROOM_FOR_RUN : unsigned(6 downto 0) := to_unsigned(63, 7);

    signal last_but_one : unsigned(3 downto 0) := (others => '0');
    signal last_but_two : unsigned(3 downto 0) := (others => '0');
    signal two_letters : std_logic := '0';
    signal closing : std_logic := '0';
    signal going : std_logic := '0';
    signal ones : unsigned(8 downto 0) := (others => '0');  -- its letter
    signal twos : unsigned(8 downto 0) := (others => '0');  -- its letter
    signal fours : unsigned(8 downto 0) := (others => '0');  -- its letter
    signal eights : unsigned(8 downto 0) := (others => '0');  -- its letter
    signal used : unsigned(8 downto 0) := (others => '0');  -- it is part of the word
    -- it has a further letter to show
    signal movable : unsigned(8 downto 0) := (others => '0');
    -- it shows the same letter as the wheel before
    signal repeats : unsigned(8 downto 0) := to_unsigned(204, 9);
    -- its next letter is that of the wheel before
    signal meets : unsigned(8 downto 0) := (others => '0');
    -- a full run comes just before it
    signal after_run : unsigned(8 downto 0) := (others => '0');
    -- one will, if the wheel before moves
    signal cornered : unsigned(8 downto 0) := (others => '0');
    -- that run is of the alphabet's last letter
    signal capped : unsigned(8 downto 0) := (others => '0');
    signal ripe : unsigned(8 downto 0) := (others => '0');  -- its next move is its last
    signal moving : unsigned(8 downto 0) := (others => '0');  -- at this step
    signal restarting : unsigned(8 downto 0) := (others => '0');  -- at this step
    signal in_use : unsigned(8 downto 0) := (others => '0');  -- at this step
    signal valid_i : std_logic := '0';
    signal exhausted_i : std_logic := '0';

begin

    prepare: process (clk) is
    begin
        if rising_edge(clk) then
            last_but_one <= letters - 2;
            last_but_two <= letters - 3;
            if letters = 2 then
                two_letters <= '1';
            else
                two_letters <= '0';
            end if;
        end if;
    end process prepare;

    -- Adding 1 flips the lowest bit, and each bit above one that falls from 1 to 0.
    meets <= (ones xor shift_right(ones, 1)) and not (twos xor shift_right(twos, 1) xor ones)
        and not (fours xor shift_right(fours, 1) xor (twos and not shift_right(twos, 1)))
        and not (eights xor shift_right(eights, 1) xor (fours and not shift_right(fours, 1)));

    find_runs: process (repeats, movable, meets) is
        variable run : unsigned(8 downto 0);
        variable last : unsigned(8 downto 0);
    begin
        run := resize(ROOM_FOR_RUN and repeats(8 downto 2), 9);
        last := not movable;
        cornered <= run and shift_right(movable and meets, 1);
        run := run and shift_right(repeats, 1);
        after_run <= run;
        capped <= run and shift_right(last, 1);
    end process find_runs;

    look_ahead: process (capped, after_run, meets, last_but_one, ones, twos, fours, eights,
        last_but_two) is
        variable near : unsigned(8 downto 0);
        variable far : unsigned(8 downto 0);
    begin
        -- Counting up, a number is the first to have all of its 1 bits set: test only those.
        near := (others => '1');
        far := capped or (after_run and meets);
        if last_but_one(0) = '1' then
            near := ones;
        end if;
        if last_but_one(1) = '1' then
            near := near and twos;
        end if;
        if last_but_one(2) = '1' then
            near := near and fours;
        end if;
        if last_but_one(3) = '1' then
            near := near and eights;
        end if;
        if last_but_two(0) = '1' then
            far := far and ones;
        end if;
        if last_but_two(1) = '1' then
            far := far and twos;
        end if;
        if last_but_two(2) = '1' then
            far := far and fours;
        end if;
        if last_but_two(3) = '1' then
            far := far and eights;
        end if;
        ripe <= near or far;
    end process look_ahead;

    going <= step and not (closing and not movable(0));

    choose: process (movable, used, going) is
        variable borrowed : unsigned(8 downto 0);
    begin
        -- clears the lowest 1, and sets all bits below it
        borrowed := movable - 1;
        moving <= (others => '0');
        restarting <= (others => '0');
        in_use <= used;
        if going = '1' then
            moving <= movable and not borrowed;
            restarting <= not movable and borrowed;
            if movable = 0 then
                in_use <= shift_right(used, 1);
                in_use(FIRST) <= '1';
            end if;
        end if;
    end process choose;

    advance: process (clk, reset) is
        variable forced : unsigned(8 downto 0);
        variable by_one : unsigned(8 downto 0);
        variable carry : unsigned(8 downto 0);
    begin
        if reset = '1' then
            ones <= (others => '0');
            twos <= (others => '0');
            fours <= (others => '0');
            eights <= (others => '0');
            repeats <= to_unsigned(204, 9);
            movable <= (others => '0');
            used <= (others => '0');
            closing <= '0';
            valid_i <= '0';
            exhausted_i <= '0';
        elsif rising_edge(clk) then
            forced := (others => '0');
            by_one := moving and not (after_run and meets);
            carry := moving and ((after_run and meets) or ones);
            ones <= (restarting and capped) or (not restarting and (ones xor by_one));
            twos <= not restarting and (twos xor carry);
            fours <= not restarting and (fours xor (carry and twos));
            eights <= not restarting and (eights or (carry and twos and fours));
            repeats <= (by_one and meets) or (not moving and repeats);
            if two_letters = '1' then
                forced := capped or cornered;
            end if;
            movable <= (restarting and in_use and not forced)
                or (movable and not (moving and ripe));
            used <= in_use;
            if used(0) = '1' and movable(8 downto 1) = 0 then
                closing <= '1';
            else
                closing <= '0';
            end if;
            valid_i <= going;
            exhausted_i <= exhausted_i or (step and not going);
        end if;
    end process advance;

    spell: process (ones, used, twos, fours, eights) is
    begin
        for at in 0 to 8 loop
            word(4 * at) <= ones(at) or not used(at);
            word(4 * at + 1) <= twos(at) or not used(at);
            word(4 * at + 2) <= fours(at) or not used(at);
            word(4 * at + 3) <= eights(at) or not used(at);
        end loop;
    end process spell;

    valid <= valid_i;
    exhausted <= exhausted_i;

end architecture rtl;
