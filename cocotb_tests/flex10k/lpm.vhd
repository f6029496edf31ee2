-- A model of the two LPM memories that the FLEX 10K projects use, for simulation only. It follows
-- Altera's description of them, and has not been compared with a chip.

library ieee;
use ieee.std_logic_1164.all;

package lpm_components is

    component lpm_ram_dq is
        generic (
            lpm_width, lpm_widthad : positive;
            lpm_numwords : natural := 0;
            lpm_indata, lpm_address_control, lpm_outdata : string := "REGISTERED";
            lpm_file, intended_device_family : string := "UNUSED"
        );
        port (
            data : in std_logic_vector(lpm_width - 1 downto 0);
            address : in std_logic_vector(lpm_widthad - 1 downto 0);
            we : in std_logic;
            inclock, outclock : in std_logic := 'Z';
            q : out std_logic_vector(lpm_width - 1 downto 0)
        );
    end component lpm_ram_dq;

    component lpm_rom is
        generic (
            lpm_width, lpm_widthad : positive;
            lpm_numwords : natural := 0;
            lpm_address_control, lpm_outdata : string := "REGISTERED";
            lpm_file : string;
            intended_device_family : string := "UNUSED"
        );
        port (
            address : in std_logic_vector(lpm_widthad - 1 downto 0);
            inclock, outclock : in std_logic := 'Z';
            memenab : in std_logic := '1';
            q : out std_logic_vector(lpm_width - 1 downto 0)
        );
    end component lpm_rom;

end package lpm_components;


library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use std.textio.all;

entity lpm_ram_dq is
    generic (
        lpm_width, lpm_widthad : positive;
        lpm_numwords : natural;
        lpm_indata, lpm_address_control, lpm_outdata, lpm_file, intended_device_family : string
    );
    port (
        data : in std_logic_vector(lpm_width - 1 downto 0);
        address : in std_logic_vector(lpm_widthad - 1 downto 0);
        we, inclock, outclock : in std_logic;
        q : out std_logic_vector(lpm_width - 1 downto 0) := (others => '0')
    );
end entity lpm_ram_dq;

architecture model of lpm_ram_dq is

    subtype word is std_logic_vector(lpm_width - 1 downto 0);
    type words is array (0 to 2 ** lpm_widthad - 1) of word;

    -- The .mif file's `address : value;` lines. A word that it leaves out is unknown.
    impure function first_contents return words is
        constant DIGITS : string(1 to 16) := "0123456789ABCDEF";
        file mif : text open read_mode is lpm_file;
        variable row : line;
        variable contents : words := (others => (others => 'X'));
        variable number, address_radix, data_radix, radix, at : natural;

        function radix_of(setting : string) return natural is
            constant NAME : string(1 to 4) := setting(setting'right - 3 to setting'right);
        begin
            case NAME is
                when "BIN;" => return 2;
                when "DEC;" | "UNS;" => return 10;
                when others => assert NAME = "HEX;" report setting severity failure; return 16;
            end case;
        end function radix_of;

        procedure expect(wanted : string) is
        begin
            readline(mif, row);
            assert row.all = wanted report lpm_file & " lacks " & wanted severity failure;
        end procedure expect;
    begin
        expect("DEPTH=" & integer'image(words'length) & ";");
        expect("WIDTH=" & integer'image(lpm_width) & ";");
        readline(mif, row);
        address_radix := radix_of(row.all);
        readline(mif, row);
        data_radix := radix_of(row.all);
        expect("");
        expect("CONTENT BEGIN");
        loop
            readline(mif, row);
            exit when row.all = "END;";
            number := 0;
            radix := address_radix;
            for i in row'range loop
                if row(i) = ':' then
                    at := number;
                    number := 0;
                    radix := data_radix;
                elsif row(i) = ';' then
                    contents(at) := word(to_unsigned(number, lpm_width));
                end if;
                for digit in 0 to radix - 1 loop
                    if row(i) = DIGITS(digit + 1) then
                        number := number * radix + digit;
                    end if;
                end loop;
            end loop;
        end loop;
        return contents;
    end function first_contents;

begin

    assert intended_device_family = "FLEX10K"
        report "Altera's own model needs the family" severity failure;
    assert lpm_indata = "REGISTERED" and lpm_address_control = "REGISTERED"
        report "the model has registered inputs only" severity failure;
    assert lpm_numwords = 0 or lpm_numwords = words'length
        report "lpm_numwords does not match lpm_widthad" severity failure;
    assert lpm_outdata = "REGISTERED" or (lpm_outdata = "UNREGISTERED" and outclock = 'Z')
        report "an unused clock must be left open" severity failure;

    one_port: process (inclock, outclock) is
        variable memory : words := first_contents;
        variable at : natural := 0;
        variable writing : boolean := false;
        variable written : word;
    begin
        if rising_edge(outclock) then
            q <= memory(at);
        end if;
        if rising_edge(inclock) then
            at := to_integer(unsigned(address));
            writing := we = '1';
            written := data;
        elsif falling_edge(inclock) and writing then
            memory(at) := written;
        end if;
        if lpm_outdata = "UNREGISTERED" then
            q <= memory(at);
        end if;
    end process one_port;

end architecture model;


library ieee;
use ieee.std_logic_1164.all;

entity lpm_rom is
    generic (
        lpm_width, lpm_widthad : positive;
        lpm_numwords : natural;
        lpm_address_control, lpm_outdata, lpm_file, intended_device_family : string
    );
    port (
        address : in std_logic_vector(lpm_widthad - 1 downto 0);
        inclock, outclock, memenab : in std_logic;
        q : out std_logic_vector(lpm_width - 1 downto 0)
    );
end entity lpm_rom;

architecture model of lpm_rom is

    constant NO_DATA : std_logic_vector(q'range) := (others => '0');

begin

    assert memenab = '1' report "the model is always enabled" severity failure;

    never_written: entity work.lpm_ram_dq
        generic map (
            lpm_width, lpm_widthad, lpm_numwords, "REGISTERED", lpm_address_control, lpm_outdata,
            lpm_file, intended_device_family
        )
        port map (NO_DATA, address, '0', inclock, outclock, q);

end architecture model;
