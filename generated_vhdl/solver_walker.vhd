-- Moves cells through a pipeline of four stages: address, wait, arrive, write.
--
-- One base-3 counter names the cell in the write stage: kind of unit, unit (two digits) and
-- position (two digits). Reading runs up to three cells ahead of it, so the reader needs only a
-- lowest digit of its own, and one bit that says whether that digit has carried.
--
-- Generated from rtl_py/sudoku/solver/walker.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity solver_walker is
    port (
        clk            : in  std_logic;
        reset          : in  std_logic;
        busy           : in  std_logic;  -- read a cell on every clock that is not `writing`
        step           : in  std_logic;  -- while not busy: on to the next cell in reading order
        writing        : in  std_logic;  -- the cell in the write stage takes the memory's port
        -- the next lap is of this unit too; steady from `late` until `lap_done`
        stay           : in  std_logic;
        -- with `lap_done`: so it is after all, so drop what was read ahead
        rewind         : in  std_logic;
        -- drop everything and go back to the first cell of the first row
        halt           : in  std_logic;
        -- unit and position of the cell in the write stage; in a row, its address
        address        : out unsigned(7 downto 0);
        -- of the unit in the write stage: BY_ROW, BY_COLUMN or BY_BOX
        kind           : out unsigned(1 downto 0);
        memory_address : out unsigned(7 downto 0);  -- of the cell that is being read or written
        -- the memory's output is a cell of the walk, read two clocks ago
        arriving       : out std_logic;
        -- the write stage has reached the last three cells of the lap
        late           : out std_logic;
        lap_ending     : out std_logic;  -- the ninth cell of the lap is arriving
        lap_done       : out std_logic  -- one clock later: it is in the write stage
    );
end entity solver_walker;

architecture rtl of solver_walker is

    signal position_low : unsigned(1 downto 0) := (others => '0');
    signal position_high : unsigned(1 downto 0) := (others => '0');
    signal unit_low : unsigned(1 downto 0) := (others => '0');
    signal unit_high : unsigned(1 downto 0) := (others => '0');
    signal read_low : unsigned(1 downto 0) := (others => '0');
    signal ahead : std_logic := '0';  -- `read_low` has carried and `position_low` has not
    signal reading : std_logic := '0';  -- these stages hold a cell
    signal waiting : std_logic := '0';  -- these stages hold a cell
    signal finishing : std_logic := '0';  -- these stages hold a cell
    signal flush : std_logic := '0';
    signal count_0 : std_logic := '0';
    signal count_1 : std_logic := '0';
    signal count_2 : std_logic := '0';
    signal count_3 : std_logic := '0';
    signal count_4 : std_logic := '0';
    signal peek_1 : std_logic := '0';
    signal peek_2 : std_logic := '0';
    signal peek_3 : std_logic := '0';
    signal peek_4 : std_logic := '0';
    signal port_0 : unsigned(1 downto 0) := (others => '0');
    signal port_1 : unsigned(1 downto 0) := (others => '0');
    signal port_2 : unsigned(1 downto 0) := (others => '0');
    signal port_3 : unsigned(1 downto 0) := (others => '0');
    signal port_4 : unsigned(1 downto 0) := (others => '0');
    signal arriving_i : std_logic := '0';
    signal lap_ending_i : std_logic := '0';
    signal lap_done_i : std_logic := '0';

begin

    read_low_trit: entity work.solver_trit
        port map (
            clk    => clk,
            reset  => reset,
            clear  => flush,
            count  => reading,
            peek   => '0',
            value  => read_low,
            peeked => open
        );

    position_low_trit: entity work.solver_trit
        port map (
            clk    => clk,
            reset  => reset,
            clear  => halt,
            count  => count_0,
            peek   => '0',
            value  => position_low,
            peeked => open
        );

    position_high_trit: entity work.solver_trit
        port map (
            clk    => clk,
            reset  => reset,
            clear  => halt,
            count  => count_1,
            peek   => peek_1,
            value  => position_high,
            peeked => port_1
        );

    unit_low_trit: entity work.solver_trit
        port map (
            clk    => clk,
            reset  => reset,
            clear  => halt,
            count  => count_2,
            peek   => peek_2,
            value  => unit_low,
            peeked => port_2
        );

    unit_high_trit: entity work.solver_trit
        port map (
            clk    => clk,
            reset  => reset,
            clear  => halt,
            count  => count_3,
            peek   => peek_3,
            value  => unit_high,
            peeked => port_3
        );

    kind_trit: entity work.solver_trit
        port map (
            clk    => clk,
            reset  => reset,
            clear  => halt,
            count  => count_4,
            peek   => peek_4,
            value  => kind,
            peeked => port_4
        );

    carry: process (finishing, step, position_low, position_high, stay, rewind, unit_low, unit_high,
        busy) is
        variable moving : std_logic;
        variable next_three : std_logic;
        variable next_unit : std_logic;
    begin
        moving := finishing or step;
        next_three := moving and position_low(1);
        next_unit := next_three and position_high(1) and not stay and not rewind;
        count_0 <= moving;
        count_1 <= next_three;
        count_2 <= next_unit;
        count_3 <= next_unit and unit_low(1);
        count_4 <= next_unit and unit_low(1) and unit_high(1) and busy;
    end process carry;

    look_ahead: process (ahead, writing, position_high, stay, reading, read_low, position_low,
        unit_low, unit_high) is
        variable next_three : std_logic;
        variable next_unit : std_logic;
    begin
        next_three := ahead and not writing;
        next_unit := next_three and position_high(1) and not stay;
        if reading = '1' then
            port_0 <= read_low;
        else
            port_0 <= position_low;
        end if;
        peek_1 <= next_three;
        peek_2 <= next_unit;
        peek_3 <= next_unit and unit_low(1);
        peek_4 <= next_unit and unit_low(1) and unit_high(1);
    end process look_ahead;

    reading <= busy and not writing;
    flush <= halt or rewind;
    address <= unit_high & unit_low & position_high & position_low;
    late <= position_high(1);
    lap_ending_i <= arriving_i and position_high(1) and position_low(0) when finishing = '1'
        else arriving_i and position_high(1) and position_low(1);

    follow: process (clk, reset) is
    begin
        if reset = '1' then
            waiting <= '0';
            arriving_i <= '0';
            finishing <= '0';
            lap_done_i <= '0';
            ahead <= '0';
        elsif rising_edge(clk) then
            waiting <= reading and not flush;
            arriving_i <= waiting and not flush;
            finishing <= arriving_i and not flush;
            lap_done_i <= lap_ending_i and not halt;
            ahead <= not flush and ((reading and read_low(1)) or (ahead and not count_1));
        end if;
    end process follow;

    -- An address is band, row, stack, column. A unit fixes two of them, and its cells vary two.
    memory_address <= port_0 & port_1 & port_2 & port_3 when port_4(0) = '1' else
                      port_3 & port_1 & port_2 & port_0 when port_4(1) = '1' else
                      port_3 & port_2 & port_1 & port_0;

    arriving <= arriving_i;
    lap_ending <= lap_ending_i;
    lap_done <= lap_done_i;

end architecture rtl;
