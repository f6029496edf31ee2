-- Times a game and counts its hints, from its start or restart until it is won or solved.
--
-- A second is 60 frames. The clock wraps after ten hours, and the hints stop at 99.
--
-- Generated from rtl_py/sudoku/extras/score.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_score is
    port (
        clk       : in  std_logic;
        y         : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        line_end  : in  std_logic;  -- high while x is 799
        page      : in  unsigned(3 downto 0);
        start     : in  std_logic;  -- for one clock: run a chain of jobs
        first_job : in  unsigned(3 downto 0);  -- with `start`; see jobs.py
        field     : in  unsigned(2 downto 0);  -- 0 to 4: hours, minutes, seconds. 5 and 6: hints
        digit     : out unsigned(3 downto 0)  -- that field's, one clock later
    );
end entity sudoku_score;

architecture rtl of sudoku_score is

    constant BELOW_PICTURE_BIT : integer := 9;
    constant JOB_SCRUB : integer := 1;
    constant JOB_DEDUCE : integer := 10;
    constant JOB_CLEAR : integer := 15;
    constant PAGE_MAKING : integer := 1;
    constant PAGE_WON : integer := 7;
    constant PAGE_FILLED_IN : integer := 14;

    signal clear : std_logic := '0';
    signal second : std_logic := '0';
    signal ten_seconds : std_logic := '0';
    signal minute : std_logic := '0';
    signal ten_minutes : std_logic := '0';
    signal hour : std_logic := '0';
    signal ten_hints : std_logic := '0';
    signal frame : std_logic := '0';
    signal hinted : std_logic := '0';
    signal hint_tens : unsigned(3 downto 0) := (others => '0');
    signal hints : unsigned(3 downto 0) := (others => '0');
    signal hours : unsigned(3 downto 0) := (others => '0');
    signal minutes : unsigned(3 downto 0) := (others => '0');
    signal seconds : unsigned(3 downto 0) := (others => '0');
    signal minute_tens : unsigned(2 downto 0) := (others => '0');
    signal second_tens : unsigned(2 downto 0) := (others => '0');
    signal carry : std_logic := '0';
    signal digit_i : unsigned(3 downto 0) := (others => '0');

begin

    watch: process (clk) is
        variable running: std_logic;
    begin
        if rising_edge(clk) then
            clear <= start and (stdl(first_job = JOB_CLEAR) or stdl(first_job = JOB_SCRUB));
            running := not (stdl(page = PAGE_WON) or stdl(page = PAGE_FILLED_IN)
                or stdl(page = PAGE_MAKING));
            -- At line 520, where the digits change unseen.
            frame <= running and line_end and y(BELOW_PICTURE_BIT) and stdl(y(3 downto 0) = 8);
            hinted <= start and stdl(first_job = JOB_DEDUCE)
                and not (stdl(hint_tens = 9) and stdl(hints = 9));
        end if;
    end process watch;

    the_wheel_of_60: entity work.wheel_of_60
        port map (
            clk   => clk,
            reset => clear,
            turn  => frame,
            value => open,
            carry => second
        );

    the_wheel_of_10: entity work.wheel_of_10
        port map (
            clk   => clk,
            reset => clear,
            turn  => second,
            value => seconds,
            carry => ten_seconds
        );

    the_wheel_of_6: entity work.wheel_of_6
        port map (
            clk   => clk,
            reset => clear,
            turn  => ten_seconds,
            value => second_tens,
            carry => minute
        );

    the_wheel_of_10_2: entity work.wheel_of_10
        port map (
            clk   => clk,
            reset => clear,
            turn  => minute,
            value => minutes,
            carry => ten_minutes
        );

    the_wheel_of_6_2: entity work.wheel_of_6
        port map (
            clk   => clk,
            reset => clear,
            turn  => ten_minutes,
            value => minute_tens,
            carry => hour
        );

    the_wheel_of_10_3: entity work.wheel_of_10
        port map (
            clk   => clk,
            reset => clear,
            turn  => hour,
            value => hours,
            carry => open
        );

    the_wheel_of_10_4: entity work.wheel_of_10
        port map (
            clk   => clk,
            reset => clear,
            turn  => hinted,
            value => hints,
            carry => ten_hints
        );

    the_wheel_of_10_5: entity work.wheel_of_10
        port map (
            clk   => clk,
            reset => clear,
            turn  => ten_hints,
            value => hint_tens,
            carry => carry
        );

    read_out: process (clk) is
    begin
        if rising_edge(clk) then
            case field is
                when "000" =>
                    digit_i <= hours;
                when "001" =>
                    digit_i <= resize(minute_tens, 4);
                when "010" =>
                    digit_i <= minutes;
                when "011" =>
                    digit_i <= resize(second_tens, 4);
                when "100" =>
                    digit_i <= seconds;
                when "101" =>
                    digit_i <= hint_tens;
                when others =>
                    digit_i <= hints;
            end case;
        end if;
    end process read_out;

    digit <= digit_i;

end architecture rtl;
