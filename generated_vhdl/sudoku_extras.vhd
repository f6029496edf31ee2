-- Fits sudoku_history and sudoku_notes round the engine. They give the ports' timing.
--
-- The engine and the screen need the RAM only in slots 8 to 15. The history gets 0 to 3, and the
-- notes' scanner 4 to 7.
--
-- Generated from rtl_py/sudoku/extras/extras.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_extras is
    port (
        clk             : in  std_logic;
        reset           : in  std_logic;
        slot            : in  unsigned(3 downto 0);
        undo            : in  std_logic;
        redo            : in  std_logic;
        mark            : in  std_logic;
        start           : in  std_logic;
        first_job       : in  unsigned(3 downto 0);
        typed           : in  unsigned(3 downto 0);
        move            : in  std_logic;
        sideways        : in  std_logic;
        forward         : in  std_logic;
        busy            : out std_logic;
        engine_start    : out std_logic;
        engine_job      : out unsigned(3 downto 0);
        engine_typed    : out unsigned(3 downto 0);
        engine_move     : out std_logic;
        engine_sideways : out std_logic;
        engine_forward  : out std_logic;
        engine_busy     : in  std_logic;
        engine_done     : in  std_logic;
        changed         : in  std_logic;
        cursor          : in  unsigned(7 downto 0);
        shown           : in  unsigned(3 downto 0);
        cursor_digit    : out unsigned(3 downto 0);
        tile_x          : in  unsigned(5 downto 0);
        tile_y          : in  unsigned(5 downto 0);
        marked          : out std_logic;
        ruled_out       : out std_logic;
        engine_address  : in  unsigned(7 downto 0);
        engine_write    : in  std_logic;
        engine_data     : in  unsigned(7 downto 0);
        ram_address     : out unsigned(7 downto 0);
        ram_write       : out std_logic;
        ram_data        : out unsigned(7 downto 0);
        ram_q           : in  unsigned(7 downto 0)
    );
end entity sudoku_extras;

architecture rtl of sudoku_extras is

    signal log_address : unsigned(7 downto 0) := (others => '0');
    signal log_data : unsigned(7 downto 0) := (others => '0');
    signal log_write : std_logic := '0';
    signal scan_address : unsigned(7 downto 0) := (others => '0');

begin

    the_sudoku_history: entity work.sudoku_history
        port map (
            clk             => clk,
            reset           => reset,
            slot            => slot,
            undo            => undo,
            redo            => redo,
            start           => start,
            first_job       => first_job,
            typed           => typed,
            move            => move,
            sideways        => sideways,
            forward         => forward,
            busy            => busy,
            engine_start    => engine_start,
            engine_job      => engine_job,
            engine_typed    => engine_typed,
            engine_move     => engine_move,
            engine_sideways => engine_sideways,
            engine_forward  => engine_forward,
            engine_busy     => engine_busy,
            engine_done     => engine_done,
            engine_write    => engine_write,
            changed         => changed,
            cursor          => cursor,
            address         => log_address,
            write           => log_write,
            data            => log_data,
            ram_q           => ram_q
        );

    the_sudoku_notes: entity work.sudoku_notes
        port map (
            clk           => clk,
            slot          => slot,
            start         => start,
            first_job     => first_job,
            mark          => mark,
            typed         => typed,
            cursor        => cursor,
            board_address => scan_address,
            shown         => shown,
            cursor_digit  => cursor_digit,
            tile_x        => tile_x,
            tile_y        => tile_y,
            marked        => marked,
            ruled_out     => ruled_out
        );

    share: process (engine_address, engine_data, engine_write, log_address, log_data, log_write,
        scan_address, slot) is
    begin
        ram_write <= engine_write or log_write;
        if slot(3) = '1' then
            ram_address <= engine_address;
            ram_data <= engine_data;
        else
            ram_address <= tern_op((slot(2) = '1'), scan_address, log_address);
            ram_data <= log_data;
        end if;
    end process share;

end architecture rtl;
