-- Names the level. In the course edition a hint has that row, and says if a digit is wrong.
--
-- Generated from rtl_py/sudoku/screen/message.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity sudoku_message_full is
    port (
        clk       : in  std_logic;
        y         : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        mistakes  : in  std_logic;  -- some digit is wrong
        page      : in  unsigned(3 downto 0);
        level     : in  unsigned(1 downto 0);  -- easy, medium, hard, or an own puzzle
        page_line : in  unsigned(8 downto 0);  -- the line of text that the page has in this row
        line      : out unsigned(8 downto 0)  -- the one to spell, one clock later
    );
end entity sudoku_message_full;

architecture rtl of sudoku_message_full is

    constant LEVEL_GROUP : unsigned(6 downto 0) := to_unsigned(60, 7);
    constant PAGE_PLAY : unsigned(3 downto 0) := to_unsigned(2, 4);
    -- a hint has pointed at a cell
    constant PAGE_OFFER : unsigned(3 downto 0) := to_unsigned(3, 4);
    constant PAGE_PLAY_MENU : unsigned(3 downto 0) := to_unsigned(4, 4);
    constant PAGE_OFFER_MENU : unsigned(3 downto 0) := to_unsigned(5, 4);
    constant MESSAGE_ROW : unsigned(3 downto 0) := to_unsigned(2, 4);

    signal line_i : unsigned(8 downto 0) := (others => '0');

begin

    choose: process (clk) is
        variable in_row : boolean;
        variable in_menu : boolean;
    begin
        if rising_edge(clk) then
            in_row := y(8 downto 5) = MESSAGE_ROW;
            in_menu := page = PAGE_PLAY_MENU or page = PAGE_OFFER_MENU;
            if in_row and (page = PAGE_PLAY or in_menu or page = PAGE_OFFER) then
                line_i <= LEVEL_GROUP & level;
            else
                line_i <= page_line;
            end if;
        end if;
    end process choose;

    line <= line_i;

end architecture rtl;

-- Plugs into `console` and a RAM of 256 x 8 bits, whose first contents do not matter.
--
--     keys -> controls -actions-> flow -orders-> engine -view-> screen -> font, colour
--                                  ^---outcome---'  '-> ram       '-page_line-> message -> text
--
-- The full edition puts sudoku_extras into the engine's orders and its RAM port, and
-- sudoku_caption into the screen's text. In the course edition those wires run straight through.
--
-- Generated from rtl_py/sudoku/game.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity sudoku_game_full is
    port (
        clk         : in  std_logic;
        reset       : in  std_logic;
        x           : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y           : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        line_end    : in  std_logic;  -- high while x is 799
        pressed     : in  std_logic;  -- for one clock, with `key`
        key         : in  unsigned(4 downto 0);  -- a code from keyboard/keys.py
        text_select : out unsigned(8 downto 0);  -- the page, then four bits of row
        text_rewind : out std_logic;  -- high until the beam reaches the text
        -- the text's character; NO_GLYPH once the line has ended
        text_glyph  : in  unsigned(5 downto 0);
        -- of that character; GAP_COLUMN from the clock after a rewind
        text_column : in  unsigned(2 downto 0);
        glyph       : out unsigned(5 downto 0);  -- a character's code; NO_GLYPH is blank
        column      : out unsigned(2 downto 0);  -- 0 to 4 from the left; GAP_COLUMN is blank
        -- 0 to 6 from the top; GAP_ROW is blank. Taken two clocks after `glyph`
        row         : out unsigned(2 downto 0);
        ink         : in  std_logic;  -- three clocks after `glyph` and `column`
        colour      : out unsigned(2 downto 0);
        ram_address : out unsigned(7 downto 0);
        ram_write   : out std_logic;
        ram_data    : out unsigned(7 downto 0);
        -- two clocks after the address; undefined after a write
        ram_q       : in  unsigned(7 downto 0);
        busy        : out std_logic;  -- a puzzle is being made or checked
        leave       : out std_logic  -- for one clock: back to the launcher
    );
end entity sudoku_game_full;

architecture rtl of sudoku_game_full is

    signal noise : unsigned(2 downto 0) := (others => '0');
    signal page : unsigned(3 downto 0) := (others => '0');
    signal cancel : std_logic := '0';
    signal rewind : std_logic := '0';
    signal enter : std_logic := '0';
    signal digit : std_logic := '0';
    signal move : std_logic := '0';
    signal hint : std_logic := '0';
    signal choice : unsigned(2 downto 0) := (others => '0');
    signal level : unsigned(2 downto 0) := (others => '0');
    signal drafting : std_logic := '0';
    -- named, to tell it from the game's own `busy` in the VHDL
    signal engine_busy : std_logic := '0';
    signal start : std_logic := '0';
    signal first_job : unsigned(3 downto 0) := (others => '0');
    signal done : std_logic := '0';
    signal verdict : unsigned(2 downto 0) := (others => '0');
    signal changed : std_logic := '0';
    signal gaps : std_logic := '0';
    signal mistakes : std_logic := '0';
    signal cursor : unsigned(7 downto 0) := (others => '0');
    signal screen_address : unsigned(7 downto 0) := (others => '0');
    signal shown : unsigned(3 downto 0) := (others => '0');
    signal locked : std_logic := '0';
    signal revealed : std_logic := '0';
    signal reason : unsigned(2 downto 0) := (others => '0');
    signal answer : unsigned(3 downto 0) := (others => '0');
    -- from the screen or the caption, to the message
    signal page_line : unsigned(8 downto 0) := (others => '0');
    signal undo : std_logic := '0';
    signal redo : std_logic := '0';
    signal toggle_pencil : std_logic := '0';
    signal pencil : std_logic := '0';
    signal mark : std_logic := '0';
    signal cursor_digit : unsigned(3 downto 0) := (others => '0');
    signal tile_x : unsigned(5 downto 0) := (others => '0');
    signal tile_y : unsigned(5 downto 0) := (others => '0');
    signal marked : std_logic := '0';
    signal ruled_out : std_logic := '0';
    signal engine_orders_start : std_logic := '0';
    signal engine_orders_first_job : unsigned(3 downto 0) := (others => '0');
    signal engine_orders_typed : unsigned(3 downto 0) := (others => '0');
    signal engine_orders_move : std_logic := '0';
    signal engine_orders_sideways : std_logic := '0';
    signal engine_orders_forward : std_logic := '0';
    signal engine_orders_busy : std_logic := '0';
    signal engine_ram_address : unsigned(7 downto 0) := (others => '0');
    signal engine_ram_write : std_logic := '0';
    signal engine_ram_data : unsigned(7 downto 0) := (others => '0');
    signal screen_text_glyph : unsigned(5 downto 0) := (others => '0');
    signal field_number : unsigned(2 downto 0) := (others => '0');
    signal field_digit : unsigned(3 downto 0) := (others => '0');
    signal text_rewind_i : std_logic := '0';

begin

    controls: entity work.sudoku_controls_full
        port map (
            clk           => clk,
            pressed       => pressed,
            key           => key,
            page          => page,
            engine_busy   => engine_busy,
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

    flow: entity work.sudoku_flow_full
        port map (
            clk           => clk,
            reset         => reset,
            enter         => enter,
            digit         => digit,
            move          => move,
            hint          => hint,
            choice        => choice,
            level         => level,
            engine_done   => done,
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

    random_source: entity work.random_source
        port map (
            clk   => clk,
            stir  => '0',
            noise => noise
        );

    sudoku_engine: entity work.sudoku_engine_full
        port map (
            clk            => clk,
            reset          => cancel,
            slot           => x(3 downto 0),
            noise          => noise,
            level          => level(1 downto 0),
            drafting       => drafting,
            start          => engine_orders_start,
            first_job      => engine_orders_first_job,
            typed          => engine_orders_typed,
            move           => engine_orders_move,
            sideways       => engine_orders_sideways,
            forward        => engine_orders_forward,
            busy           => engine_orders_busy,
            done           => done,
            verdict        => verdict,
            changed        => changed,
            gaps           => gaps,
            mistakes       => mistakes,
            cursor         => cursor,
            screen_address => screen_address,
            shown          => shown,
            locked         => locked,
            revealed       => revealed,
            ram_address    => engine_ram_address,
            ram_write      => engine_ram_write,
            ram_data       => engine_ram_data,
            ram_q          => ram_q,
            reason         => reason,
            answer         => answer
        );

    sudoku_screen: entity work.sudoku_screen_full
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
            text_glyph   => screen_text_glyph,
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
            pencil       => pencil,
            reason       => reason,
            answer       => answer
        );

    message: entity work.sudoku_message_full
        port map (
            clk       => clk,
            y         => y,
            mistakes  => mistakes,
            page      => page,
            level     => level(1 downto 0),
            page_line => page_line,
            line      => text_select
        );

    extras: entity work.sudoku_extras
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
            busy            => engine_busy,
            engine_start    => engine_orders_start,
            engine_job      => engine_orders_first_job,
            engine_typed    => engine_orders_typed,
            engine_move     => engine_orders_move,
            engine_sideways => engine_orders_sideways,
            engine_forward  => engine_orders_forward,
            engine_busy     => engine_orders_busy,
            engine_done     => done,
            changed         => changed,
            cursor          => cursor,
            shown           => shown,
            cursor_digit    => cursor_digit,
            tile_x          => tile_x,
            tile_y          => tile_y,
            marked          => marked,
            ruled_out       => ruled_out,
            engine_address  => engine_ram_address,
            engine_write    => engine_ram_write,
            engine_data     => engine_ram_data,
            ram_address     => ram_address,
            ram_write       => ram_write,
            ram_data        => ram_data,
            ram_q           => ram_q
        );

    score: entity work.sudoku_score
        port map (
            clk       => clk,
            y         => y,
            line_end  => line_end,
            page      => page,
            start     => start,
            first_job => first_job,
            field     => field_number,
            digit     => field_digit
        );

    caption: entity work.sudoku_caption
        port map (
            clk         => clk,
            x           => x,
            y           => y,
            page        => page,
            reason      => reason,
            pencil      => pencil,
            text_select => page_line,
            text_rewind => text_rewind_i,
            text_glyph  => text_glyph,
            text_column => text_column,
            field       => field_number,
            digit       => field_digit,
            glyph       => screen_text_glyph,
            answer      => answer
        );

    text_rewind <= text_rewind_i;

end architecture rtl;
