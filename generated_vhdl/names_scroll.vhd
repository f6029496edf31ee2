-- Keeps eight names in a ring, the newest for LAST_ROW. The engine never waits for it.
--
-- At the end of each line outside its rows it takes the present name, if that is new, and shifts
-- it into memory. So nothing changes while the beam is on the list, and a name always goes with
-- its own number. A name is left out only when the next one comes before that chance does.
--
-- Generated from rtl_py/names/scroll.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity names_scroll is
    port (
        clk         : in  std_logic;
        reset       : in  std_logic;  -- empties the scroll
        x           : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y           : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        line_end    : in  std_logic;  -- high while x is 799
        -- four bits a letter, from the top; see names_engine
        word        : in  unsigned(35 downto 0);
        valid       : in  std_logic;  -- on the clock after a step, if `word` is a new name
        -- the names so far, in decimal; a clock behind `word`
        count       : in  unsigned(43 downto 0);
        -- the word to read; the RAM gives it two clocks later
        place       : in  unsigned(3 downto 0);
        written     : out std_logic;  -- the row has an entry; from the line's second clock
        ram_address : out unsigned(7 downto 0);
        ram_write   : out std_logic;
        ram_data    : out unsigned(7 downto 0)
    );
end entity names_scroll;

architecture rtl of names_scroll is

    constant NAME_BITS : integer := 36;
    constant NUMBER_BITS : integer := 44;
    constant FIRST_ROW : integer := 6;
    constant LAST_ROW : integer := 13;

    signal name : unsigned(35 downto 0) := (others => '0');
    signal number : unsigned(43 downto 0) := (others => '0');
    signal copying : std_logic := '0';
    signal counting : std_logic := '0';
    signal fresh : std_logic := '0';
    signal listed : std_logic := '0';
    signal wrapped : std_logic := '0';
    signal age : unsigned(2 downto 0) := (others => '0');
    signal entry_number : unsigned(2 downto 0) := (others => '0');
    signal oldest : unsigned(2 downto 0) := (others => '0');
    signal reach : unsigned(3 downto 0) := (others => '0');
    signal written_i : std_logic := '0';

begin

    position: process (y) is
    begin
        case to_integer(y(8 downto 5)) is
            when 0 => age <= "000";
            when 1 => age <= "000";
            when 2 => age <= "000";
            when 3 => age <= "000";
            when 4 => age <= "000";
            when 5 => age <= "000";
            when 6 => age <= "000";
            when 7 => age <= "001";
            when 8 => age <= "010";
            when 9 => age <= "011";
            when 10 => age <= "100";
            when 11 => age <= "101";
            when 12 => age <= "110";
            when 13 => age <= "111";
            when 14 => age <= "000";
            when others => age <= "000";
        end case;
    end process position;

    share: process (age, copying, entry_number, name, number, oldest, place, x) is
    begin
        reach <= unsigned'('0' & oldest) + age;
        if copying = '1' then
            ram_address <= unsigned'('0' & entry_number & x(3 downto 0));
        else
            ram_address <= unsigned'('0' & entry_number & place);
        end if;
        ram_write <= copying;
        ram_data <= unsigned'(number(NUMBER_BITS-1 downto (NUMBER_BITS - 4))
            & name(NAME_BITS-1 downto (NAME_BITS - 4)));
    end process share;

    shift: process (clk) is
    begin
        if rising_edge(clk) then
            listed <= stdl(y(8 downto 5) >= FIRST_ROW) and stdl(y(8 downto 5) <= LAST_ROW);
            entry_number <= reach(2 downto 0);
            written_i <= listed and (wrapped or reach(3));
            counting <= copying;
            if copying = '1' then
                name <= unsigned'(name((NAME_BITS - 4)-1 downto 0) & to_unsigned(15, 4));
            else
                name <= word;
            end if;
            if counting = '1' then
                number <= shift_left(number, 4);
            else
                number <= count;
            end if;
        end if;
    end process shift;

    take: process (clk, reset) is
    begin
        if reset = '1' then
            copying <= '0';
            fresh <= '0';
            oldest <= to_unsigned(0, 3);
            wrapped <= '0';
        elsif rising_edge(clk) then
            if (line_end = '1') and (listed = '0') then
                copying <= fresh or valid;
                fresh <= '0';
            elsif valid = '1' then
                fresh <= '1';
            end if;
            if (copying = '1') and (x(3) = '1') and (x(2) = '1') then
                copying <= '0';
                oldest <= oldest + 1;
                if oldest = 7 then
                    wrapped <= '1';
                end if;
            end if;
        end if;
    end process take;

    written <= written_i;

end architecture rtl;
