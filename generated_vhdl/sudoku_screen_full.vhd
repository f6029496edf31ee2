-- Paints the pixel under the beam. It reads the game's state and changes none.
--
-- The board starts at (9, 24), and its cells are 48 pixels square. Clues are bold and black,
-- revealed digits bold and magenta, the player's thin and blue. The cursor's cell is inverted.
-- The background is blue, so that a monitor can find the picture's edges.
--
-- Generated from rtl_py/sudoku/screen/screen.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_screen_full is
    port (
        clk          : in  std_logic;
        x            : in  unsigned(9 downto 0);
        y            : in  unsigned(9 downto 0);
        line_end     : in  std_logic;
        page         : in  unsigned(3 downto 0);
        choice       : in  unsigned(2 downto 0);
        drafting     : in  std_logic;
        cursor       : in  unsigned(7 downto 0);
        address      : out unsigned(7 downto 0);  -- the cell under the beam
        shown        : in  unsigned(3 downto 0);  -- that cell's digit and flags, in WORD_SLOT
        locked       : in  std_logic;
        revealed     : in  std_logic;
        text_rewind  : out std_logic;
        text_glyph   : in  unsigned(5 downto 0);
        text_column  : in  unsigned(2 downto 0);
        glyph        : out unsigned(5 downto 0);
        column       : out unsigned(2 downto 0);
        row          : out unsigned(2 downto 0);
        ink          : in  std_logic;
        colour       : out unsigned(2 downto 0);
        tile_x       : out unsigned(5 downto 0);
        tile_y       : out unsigned(5 downto 0);
        marked       : in  std_logic;
        ruled_out    : in  std_logic;
        cursor_digit : in  unsigned(3 downto 0);
        pencil       : in  std_logic
    );
end entity sudoku_screen_full;

architecture rtl of sudoku_screen_full is

    constant BLACK : integer := 0;
    constant BLUE : integer := 1;
    constant NO_BOX : integer := 3;
    constant GAP_COLUMN : integer := 5;
    constant MAGENTA : integer := 5;
    constant PAGE_START : integer := 0;
    constant PAGE_MAKING : integer := 1;
    constant PAGE_PLAY_MENU : integer := 4;
    constant PAGE_OFFER_MENU : integer := 5;
    constant PAGE_WRONG : integer := 6;
    constant PAGE_WON : integer := 7;
    constant PAGE_DRAFT_MENU : integer := 11;
    constant PAGE_CHECKING : integer := 12;
    constant PAGE_ACCEPTED : integer := 13;
    constant PAGE_FILLED_IN : integer := 14;
    constant WORD_SLOT : integer := 10;
    constant WHITE : integer := 7;

    signal restart_x : std_logic := '0';
    signal restart_y : std_logic := '0';
    signal tile_end_x : std_logic := '0';
    signal tile_end_y : std_logic := '0';
    signal dot_x : unsigned(2 downto 0) := (others => '0');
    signal dot_y : unsigned(2 downto 0) := (others => '0');
    signal px_x : unsigned(3 downto 0) := (others => '0');
    signal px_y : unsigned(3 downto 0) := (others => '0');
    signal covered_x : std_logic := '0';
    signal covered_y : std_logic := '0';
    signal in_panel : std_logic := '0';
    signal ruled_x : std_logic := '0';
    signal ruled_y : std_logic := '0';
    signal has_cursor : std_logic := '0';
    signal has_menu : std_logic := '0';
    signal no_puzzle : std_logic := '0';
    signal blank : std_logic := '0';
    signal bold : std_logic := '0';
    signal digit : unsigned(3 downto 0) := (others => '0');
    signal helped : std_logic := '0';
    signal trail : unsigned(1 downto 0) := (others => '0');  -- the ink of the last two pixels
    signal in_cell : std_logic := '0';
    signal on_board : std_logic := '0';
    signal on_cursor : std_logic := '0';
    signal on_line : std_logic := '0';
    signal stroke : std_logic := '0';
    signal panel_colour : unsigned(2 downto 0) := (others => '0');
    signal panel_row : unsigned(2 downto 0) := (others => '0');
    signal plain_colour : unsigned(2 downto 0) := (others => '0');
    signal plain_column : unsigned(2 downto 0) := (others => '0');
    signal plain_glyph : unsigned(5 downto 0) := (others => '0');
    signal plain_row : unsigned(2 downto 0) := (others => '0');
    signal address_i : unsigned(7 downto 0) := (others => '0');
    signal tile_x_i : unsigned(5 downto 0) := (others => '0');
    signal tile_y_i : unsigned(5 downto 0) := (others => '0');

begin

    -- Tiles lie half a tile off the pixel counters. Across, bit 0 is turned too, so that the
    -- thin line falls on the last pixel before a cell's word is there.
    px_x <= x(3 downto 0) xor to_unsigned(9, 4);
    px_y <= y(3 downto 0) xor to_unsigned(8, 4);
    tile_end_x <= stdl(x(3 downto 0) = 7);
    tile_end_y <= stdl(y(3 downto 0) = 7) and line_end;
    restart_x <= x(9) and x(8);
    restart_y <= stdl(y(8 downto 4) = 0);
    address_i <= unsigned'(tile_y_i(5 downto 2) & tile_x_i(5 downto 2));
    text_rewind <= not in_panel;

    the_grid_axis: entity work.grid_axis
        port map (
            clk      => clk,
            restart  => restart_x,
            tile_end => tile_end_x,
            px       => px_x,
            tile     => tile_x_i,
            covered  => covered_x,
            ruled    => ruled_x,
            past     => in_panel,
            dot      => dot_x
        );

    the_grid_axis_2: entity work.grid_axis
        port map (
            clk      => clk,
            restart  => restart_y,
            tile_end => tile_end_y,
            px       => px_y,
            tile     => tile_y_i,
            covered  => covered_y,
            ruled    => ruled_y,
            past     => open,
            dot      => dot_y
        );

    the_text_panel_long: entity work.text_panel_long
        port map (
            clk      => clk,
            y        => y,
            has_menu => has_menu,
            choice   => choice,
            row      => panel_row,
            ink      => ink,
            colour   => panel_colour
        );

    describe: process (clk) is
        variable starting: std_logic;
        variable checking: std_logic;
    begin
        if rising_edge(clk) then
            starting := stdl(page = PAGE_START) or stdl(page = PAGE_MAKING);
            checking := stdl(page = PAGE_CHECKING) or stdl(page = PAGE_ACCEPTED);
            no_puzzle <= starting;
            has_cursor <= not (starting or checking or stdl(page = PAGE_WON)
                or stdl(page = PAGE_FILLED_IN));
            has_menu <= stdl(page = PAGE_START) or stdl(page = PAGE_PLAY_MENU)
                or stdl(page = PAGE_OFFER_MENU) or stdl(page = PAGE_WRONG)
                or stdl(page = PAGE_DRAFT_MENU) or stdl(page = PAGE_ACCEPTED);
        end if;
    end process describe;

    lettering: process (blank, digit, dot_x, dot_y, in_panel, panel_row, text_column, text_glyph) is
    begin
        if in_panel = '1' then
            plain_glyph <= text_glyph;
            plain_column <= text_column;
            plain_row <= panel_row;
        else
            plain_glyph <= resize(digit, 6);
            plain_row <= dot_y;
            if (blank = '1') or (dot_x > 4) then
                plain_column <= to_unsigned(GAP_COLUMN, 3);
            else
                plain_column <= dot_x;
            end if;
        end if;
    end process lettering;

    shape: process (clk) is
    begin
        if rising_edge(clk) then
            if x(3 downto 0) = WORD_SLOT then
                digit <= shown;
                -- The word past the board is no cell's, and its ink would trail into the panel.
                blank <= stdl(shown = 0) or no_puzzle or stdl(tile_x_i(5 downto 4) = NO_BOX);
                bold <= locked or drafting;
                helped <= revealed;
                on_cursor <= stdl(address_i = cursor) and has_cursor;
            end if;
            trail <= unsigned'(trail(0) & ink);
            on_board <= covered_x and covered_y;
            on_line <= ruled_x or ruled_y;
        end if;
    end process shape;

    paint: process (bold, helped, in_panel, ink, on_board, on_cursor, on_line, panel_colour,
        stroke, trail) is
    begin
        stroke <= ink or (bold and trail(1));
        in_cell <= on_board and not on_line;
        if in_panel = '1' then
            plain_colour <= panel_colour;
        elsif on_board = '0' then
            plain_colour <= to_unsigned(BLUE, 3);
        elsif on_line = '1' then
            plain_colour <= to_unsigned(BLACK, 3);
        elsif on_cursor = '1' then
            plain_colour <= tern_op((stroke = '1'), to_unsigned(WHITE, 3), to_unsigned(BLUE, 3));
        elsif stroke = '0' then
            plain_colour <= to_unsigned(WHITE, 3);
        elsif helped = '1' then
            plain_colour <= to_unsigned(MAGENTA, 3);
        else
            plain_colour <= tern_op((bold = '1'), to_unsigned(BLACK, 3), to_unsigned(BLUE, 3));
        end if;
    end process paint;

    the_sudoku_overlay: entity work.sudoku_overlay
        port map (
            clk          => clk,
            x            => x,
            y            => y,
            tile_x       => tile_x_i,
            tile_y       => tile_y_i,
            shown        => shown,
            cursor_digit => cursor_digit,
            has_cursor   => has_cursor,
            no_puzzle    => no_puzzle,
            pencil       => pencil,
            marked       => marked,
            ruled_out    => ruled_out,
            in_panel     => in_panel,
            in_cell      => in_cell,
            on_cursor    => on_cursor,
            blank        => blank,
            stroke       => stroke,
            plain_glyph  => plain_glyph,
            plain_column => plain_column,
            plain_row    => plain_row,
            plain_colour => plain_colour,
            ink          => ink,
            glyph        => glyph,
            column       => column,
            row          => row,
            colour       => colour
        );

    address <= address_i;
    tile_x <= tile_x_i;
    tile_y <= tile_y_i;

end architecture rtl;
