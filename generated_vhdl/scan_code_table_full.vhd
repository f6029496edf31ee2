-- Looks up a scan code. The keypad's minus, slash and star count only in the full edition.
--
-- E0 is all that tells an arrow from a keypad digit, and Home or Delete from others.
--
-- Generated from rtl_py/keyboard/scan_codes.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity scan_code_table_full is
    port (
        clk      : in  std_logic;
        code     : in  unsigned(7 downto 0);
        extended : in  std_logic;  -- the code came after E0
        known    : out std_logic;  -- one clock later: it is one of our keys
        key      : out unsigned(4 downto 0)  -- with `known`
    );
end entity scan_code_table_full;

architecture rtl of scan_code_table_full is

    constant KEY_PLUS : unsigned(4 downto 0) := "10000";
    constant KEY_MINUS : unsigned(4 downto 0) := "10001";
    constant KEY_SLASH : unsigned(4 downto 0) := "10010";
    constant KEY_STAR : unsigned(4 downto 0) := "10011";
    constant KEY_ENTER : unsigned(4 downto 0) := "10100";
    constant KEY_UP : unsigned(4 downto 0) := "11000";
    constant KEY_DOWN : unsigned(4 downto 0) := "11001";
    constant KEY_LEFT : unsigned(4 downto 0) := "11010";
    constant KEY_RIGHT : unsigned(4 downto 0) := "11011";

    signal known_i : std_logic := '0';
    signal key_i : unsigned(4 downto 0) := (others => '0');

begin

    look_up: process (clk) is
    begin
        if rising_edge(clk) then
            known_i <= '1';
            key_i <= (others => '0');
            if code = x"5A" then
                key_i <= KEY_ENTER;
            elsif extended = '1' then
                case code is
                    when x"75" =>
                        key_i <= KEY_UP;
                    when x"72" =>
                        key_i <= KEY_DOWN;
                    when x"6B" =>
                        key_i <= KEY_LEFT;
                    when x"74" =>
                        key_i <= KEY_RIGHT;
                    when x"4A" =>
                        key_i <= KEY_SLASH;
                    when others =>
                        known_i <= '0';
                end case;
            else
                case code is
                    when x"16" | x"69" =>
                        key_i <= to_unsigned(1, 5);
                    when x"1E" | x"72" =>
                        key_i <= to_unsigned(2, 5);
                    when x"26" | x"7A" =>
                        key_i <= to_unsigned(3, 5);
                    when x"25" | x"6B" =>
                        key_i <= to_unsigned(4, 5);
                    when x"2E" | x"73" =>
                        key_i <= to_unsigned(5, 5);
                    when x"36" | x"74" =>
                        key_i <= to_unsigned(6, 5);
                    when x"3D" | x"6C" =>
                        key_i <= to_unsigned(7, 5);
                    when x"3E" | x"75" =>
                        key_i <= to_unsigned(8, 5);
                    when x"46" | x"7D" =>
                        key_i <= to_unsigned(9, 5);
                    when x"45" | x"70" | x"71" =>
                        key_i <= (others => '0');
                    when x"79" =>
                        key_i <= KEY_PLUS;
                    when x"7B" =>
                        key_i <= KEY_MINUS;
                    when x"7C" =>
                        key_i <= KEY_STAR;
                    when others =>
                        known_i <= '0';
                end case;
            end if;
        end if;
    end process look_up;

    known <= known_i;
    key <= key_i;

end architecture rtl;
