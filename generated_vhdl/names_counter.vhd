-- Counts with as many digits as `digits` holds, and wraps from all nines to 0.
--
-- A carry ripples through three digits at most. For each further three, a register notes that all
-- digits below, but for the units, are nines: it has the nine counts of the units to find out.
--
-- Generated from rtl_py/common/decimal.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity names_counter is
    port (
        clk    : in  std_logic;
        reset  : in  std_logic;  -- back to 0
        count  : in  std_logic;  -- adds 1; may be high on every clock
        -- four bits each, the units lowest; all follow one clock later
        digits : out unsigned(43 downto 0)
    );
end entity names_counter;

architecture rtl of names_counter is

    constant GROUP_PLACES : natural := 3;

    signal nines_below : unsigned(2 downto 0) := (others => '0');
    signal digits_i : unsigned(43 downto 0) := (others => '0');

begin

    add: process (clk, reset) is
        variable carry : std_logic;
        variable one : std_logic;
        variable two : std_logic;
        variable four : std_logic;
        variable eight : std_logic;
        variable nines : std_logic;
    begin
        if reset = '1' then
            digits_i <= (others => '0');
            nines_below <= (others => '0');
        elsif rising_edge(clk) then
            carry := count;
            one := digits_i(0);
            two := digits_i(1);
            four := digits_i(2);
            eight := digits_i(3);
            if carry = '1' then
                digits_i(0) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(1) <= not two and not eight;
                digits_i(2) <= four xor two;
                digits_i(3) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
            carry := carry and one and eight;
            one := digits_i(4);
            two := digits_i(5);
            four := digits_i(6);
            eight := digits_i(7);
            if carry = '1' then
                digits_i(4) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(5) <= not two and not eight;
                digits_i(6) <= four xor two;
                digits_i(7) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
            carry := carry and one and eight;
            nines := one and eight;
            one := digits_i(8);
            two := digits_i(9);
            four := digits_i(10);
            eight := digits_i(11);
            if carry = '1' then
                digits_i(8) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(9) <= not two and not eight;
                digits_i(10) <= four xor two;
                digits_i(11) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
            nines := nines and one and eight;
            one := digits_i(12);
            two := digits_i(13);
            four := digits_i(14);
            eight := digits_i(15);
            nines_below(3 / GROUP_PLACES - 1) <= nines;
            nines := nines_below(0);
            carry := count and digits_i(0) and digits_i(3) and nines;
            if carry = '1' then
                digits_i(12) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(13) <= not two and not eight;
                digits_i(14) <= four xor two;
                digits_i(15) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
            carry := carry and one and eight;
            nines := nines and one and eight;
            one := digits_i(16);
            two := digits_i(17);
            four := digits_i(18);
            eight := digits_i(19);
            if carry = '1' then
                digits_i(16) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(17) <= not two and not eight;
                digits_i(18) <= four xor two;
                digits_i(19) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
            carry := carry and one and eight;
            nines := nines and one and eight;
            one := digits_i(20);
            two := digits_i(21);
            four := digits_i(22);
            eight := digits_i(23);
            if carry = '1' then
                digits_i(20) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(21) <= not two and not eight;
                digits_i(22) <= four xor two;
                digits_i(23) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
            nines := nines and one and eight;
            one := digits_i(24);
            two := digits_i(25);
            four := digits_i(26);
            eight := digits_i(27);
            nines_below(6 / GROUP_PLACES - 1) <= nines;
            nines := nines_below(6 / GROUP_PLACES - 1);
            carry := count and digits_i(0) and digits_i(3) and nines;
            if carry = '1' then
                digits_i(24) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(25) <= not two and not eight;
                digits_i(26) <= four xor two;
                digits_i(27) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
            carry := carry and one and eight;
            nines := nines and one and eight;
            one := digits_i(28);
            two := digits_i(29);
            four := digits_i(30);
            eight := digits_i(31);
            if carry = '1' then
                digits_i(28) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(29) <= not two and not eight;
                digits_i(30) <= four xor two;
                digits_i(31) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
            carry := carry and one and eight;
            nines := nines and one and eight;
            one := digits_i(32);
            two := digits_i(33);
            four := digits_i(34);
            eight := digits_i(35);
            if carry = '1' then
                digits_i(32) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(33) <= not two and not eight;
                digits_i(34) <= four xor two;
                digits_i(35) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
            nines := nines and one and eight;
            one := digits_i(36);
            two := digits_i(37);
            four := digits_i(38);
            eight := digits_i(39);
            nines_below(9 / GROUP_PLACES - 1) <= nines;
            nines := nines_below(9 / GROUP_PLACES - 1);
            carry := count and digits_i(0) and digits_i(3) and nines;
            if carry = '1' then
                digits_i(36) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(37) <= not two and not eight;
                digits_i(38) <= four xor two;
                digits_i(39) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
            carry := carry and one and eight;
            one := digits_i(40);
            two := digits_i(41);
            four := digits_i(42);
            eight := digits_i(43);
            if carry = '1' then
                digits_i(40) <= not one;
            end if;
            if carry = '1' and one = '1' then
                digits_i(41) <= not two and not eight;
                digits_i(42) <= four xor two;
                digits_i(43) <= four and two;
            end if;
            -- of the ten digits, only 9 has both
        end if;
    end process add;

    digits <= digits_i;

end architecture rtl;
