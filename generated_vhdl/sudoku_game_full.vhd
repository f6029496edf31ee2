-- Plugs into `console` and a RAM of 256 x 8 bits, whose first contents do not matter.
--
-- The full edition puts sudoku_extras between the flow and the engine, and between the engine and
-- the RAM. In the course edition those wires run straight through.
--
-- Generated from rtl_py/sudoku/game.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity sudoku_game_full is
    port (
        clk         : in  std_logic;
        reset       : in  std_logic;
        x           : in  unsigned(9 downto 0);
        y           : in  unsigned(9 downto 0);
        line_end    : in  std_logic;
        pressed     : in  std_logic;
        key         : in  unsigned(4 downto 0);
        text_select : out unsigned(8 downto 0);
        text_rewind : out std_logic;
        text_glyph  : in  unsigned(5 downto 0);
        text_column : in  unsigned(2 downto 0);
        glyph       : out unsigned(5 downto 0);
        column      : out unsigned(2 downto 0);
        row         : out unsigned(2 downto 0);
        ink         : in  std_logic;
        colour      : out unsigned(2 downto 0);
        ram_address : out unsigned(7 downto 0);
        ram_write   : out std_logic;
        ram_data    : out unsigned(7 downto 0);
        ram_q       : in  unsigned(7 downto 0);
        busy        : out std_logic;  -- a puzzle is being made or checked
        leave       : out std_logic  -- for one clock: back to the launcher
    );
end entity sudoku_game_full;

architecture rtl of sudoku_game_full is

    signal enter : std_logic := '0';
    signal digit : std_logic := '0';
    signal move : std_logic := '0';
    signal hint : std_logic := '0';
    signal rewind : std_logic := '0';
    signal page : unsigned(3 downto 0) := (others => '0');
    signal choice : unsigned(2 downto 0) := (others => '0');
    signal level : unsigned(2 downto 0) := (others => '0');
    signal drafting : std_logic := '0';
    signal start : std_logic := '0';
    signal first_job : unsigned(3 downto 0) := (others => '0');
    signal cancel : std_logic := '0';
    signal engine_busy : std_logic := '0';
    signal engine_done : std_logic := '0';
    signal verdict : unsigned(2 downto 0) := (others => '0');
    signal changed : std_logic := '0';
    signal gaps : std_logic := '0';
    signal mistakes : std_logic := '0';
    signal cursor : unsigned(7 downto 0) := (others => '0');
    signal screen_address : unsigned(7 downto 0) := (others => '0');
    signal shown : unsigned(3 downto 0) := (others => '0');
    signal locked : std_logic := '0';
    signal revealed : std_logic := '0';
    signal noise : unsigned(2 downto 0) := (others => '0');
    signal occupied : std_logic := '0';
    signal caption_glyph : unsigned(5 downto 0) := (others => '0');
    signal undo : std_logic := '0';
    signal redo : std_logic := '0';
    signal toggle_pencil : std_logic := '0';
    signal pencil : std_logic := '0';
    signal mark : std_logic := '0';
    signal reason : unsigned(2 downto 0) := (others => '0');
    signal tile_x : unsigned(5 downto 0) := (others => '0');
    signal tile_y : unsigned(5 downto 0) := (others => '0');
    signal marked : std_logic := '0';
    signal ruled_out : std_logic := '0';
    signal cursor_digit : unsigned(3 downto 0) := (others => '0');
    signal engine_start : std_logic := '0';
    signal engine_job : unsigned(3 downto 0) := (others => '0');
    signal engine_typed : unsigned(3 downto 0) := (others => '0');
    signal engine_move : std_logic := '0';
    signal engine_sideways : std_logic := '0';
    signal engine_forward : std_logic := '0';
    signal engine_address : unsigned(7 downto 0) := (others => '0');
    signal engine_write : std_logic := '0';
    signal engine_data : unsigned(7 downto 0) := (others => '0');
    signal field : unsigned(2 downto 0) := (others => '0');
    signal field_digit : unsigned(3 downto 0) := (others => '0');
    signal text_rewind_i : std_logic := '0';

begin

    the_sudoku_controls_full: entity work.sudoku_controls_full
        port map (
            clk           => clk,
            pressed       => pressed,
            key           => key,
            page          => page,
            engine_busy   => occupied,
            rewind        => rewind,
            enter         => enter,
            digit         => digit,
            move          => move,
            hint          => hint,
            choice        => choice,
            level         => level,
            drafting      => drafting,
            undo          => undo,
            redo          => redo,
            toggle_pencil => toggle_pencil
        );

    the_sudoku_flow_full: entity work.sudoku_flow_full
        port map (
            clk           => clk,
            reset         => reset,
            enter         => enter,
            digit         => digit,
            move          => move,
            hint          => hint,
            choice        => choice,
            level         => level,
            engine_done   => engine_done,
            verdict       => verdict,
            changed       => changed,
            gaps          => gaps,
            mistakes      => mistakes,
            page          => page,
            start         => start,
            first_job     => first_job,
            rewind        => rewind,
            cancel        => cancel,
            busy          => busy,
            typed         => key(3 downto 0),
            undo          => undo,
            redo          => redo,
            toggle_pencil => toggle_pencil,
            pencil        => pencil,
            mark          => mark,
            leave         => leave
        );

    the_random_source: entity work.random_source
        port map (
            clk   => clk,
            stir  => '0',
            noise => noise
        );

    the_sudoku_engine_full: entity work.sudoku_engine_full
        port map (
            clk            => clk,
            reset          => cancel,
            slot           => x(3 downto 0),
            noise          => noise,
            level          => level(1 downto 0),
            drafting       => drafting,
            start          => engine_start,
            first_job      => engine_job,
            typed          => engine_typed,
            move           => engine_move,
            sideways       => engine_sideways,
            forward        => engine_forward,
            busy           => engine_busy,
            done           => engine_done,
            verdict        => verdict,
            changed        => changed,
            gaps           => gaps,
            mistakes       => mistakes,
            cursor         => cursor,
            screen_address => screen_address,
            shown          => shown,
            locked         => locked,
            revealed       => revealed,
            ram_address    => engine_address,
            ram_write      => engine_write,
            ram_data       => engine_data,
            ram_q          => ram_q,
            reason         => reason,
            answer         => open
        );

    the_sudoku_screen_full: entity work.sudoku_screen_full
        port map (
            clk          => clk,
            x            => x,
            y            => y,
            line_end     => line_end,
            page         => page,
            choice       => choice,
            drafting     => drafting,
            cursor       => cursor,
            address      => screen_address,
            shown        => shown,
            locked       => locked,
            revealed     => revealed,
            text_rewind  => text_rewind_i,
            text_glyph   => caption_glyph,
            text_column  => text_column,
            glyph        => glyph,
            column       => column,
            row          => row,
            ink          => ink,
            colour       => colour,
            tile_x       => tile_x,
            tile_y       => tile_y,
            marked       => marked,
            ruled_out    => ruled_out,
            cursor_digit => cursor_digit,
            pencil       => pencil
        );

    the_sudoku_extras: entity work.sudoku_extras
        port map (
            clk             => clk,
            reset           => reset,
            slot            => x(3 downto 0),
            undo            => undo,
            redo            => redo,
            mark            => mark,
            start           => start,
            first_job       => first_job,
            typed           => key(3 downto 0),
            move            => move,
            sideways        => key(1),
            forward         => key(0),
            busy            => occupied,
            engine_start    => engine_start,
            engine_job      => engine_job,
            engine_typed    => engine_typed,
            engine_move     => engine_move,
            engine_sideways => engine_sideways,
            engine_forward  => engine_forward,
            engine_busy     => engine_busy,
            engine_done     => engine_done,
            changed         => changed,
            cursor          => cursor,
            shown           => shown,
            cursor_digit    => cursor_digit,
            tile_x          => tile_x,
            tile_y          => tile_y,
            marked          => marked,
            ruled_out       => ruled_out,
            engine_address  => engine_address,
            engine_write    => engine_write,
            engine_data     => engine_data,
            ram_address     => ram_address,
            ram_write       => ram_write,
            ram_data        => ram_data,
            ram_q           => ram_q
        );

    the_sudoku_score: entity work.sudoku_score
        port map (
            clk       => clk,
            y         => y,
            line_end  => line_end,
            page      => page,
            start     => start,
            first_job => first_job,
            field     => field,
            digit     => field_digit
        );

    the_sudoku_caption: entity work.sudoku_caption
        port map (
            clk         => clk,
            x           => x,
            y           => y,
            page        => page,
            reason      => reason,
            pencil      => pencil,
            text_select => text_select,
            text_rewind => text_rewind_i,
            text_glyph  => text_glyph,
            text_column => text_column,
            field       => field,
            digit       => field_digit,
            glyph       => caption_glyph
        );

    text_rewind <= text_rewind_i;

end architecture rtl;
