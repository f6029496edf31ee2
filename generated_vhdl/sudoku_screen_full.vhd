-- Paints the pixel under the beam. It reads the game's state and changes none.
--
-- The board starts at (9, 24), and its cells are 48 pixels square. Clues are bold and black,
-- revealed digits bold and magenta, the player's thin and blue. The cursor's cell is inverted.
-- The background is blue, so that a monitor can find the picture's edges.
--
-- `plain` and `plain_colour` are the picture without marks and clashes. They are the font's socket
-- and `colour` in the course edition, and pass through sudoku_overlay in the full one.
--
-- Generated from rtl_py/sudoku/screen/screen.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity sudoku_screen_full is
    port (
        clk          : in  std_logic;
        x            : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y            : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        line_end     : in  std_logic;  -- high while x is 799
        page         : in  unsigned(3 downto 0);
        -- the highlighted item; it is the first again after `enter`
        choice       : in  unsigned(2 downto 0);
        drafting     : in  std_logic;  -- the page belongs to typing an own puzzle
        -- a cell's address: band, row, stack and column, two bits each
        cursor       : in  unsigned(7 downto 0);
        address      : out unsigned(7 downto 0);  -- the cell to be drawn; taken in SCREEN_SLOT
        shown        : in  unsigned(3 downto 0);  -- its digit or 0; in WORD_SLOT
        locked       : in  std_logic;  -- with `shown`: the player cannot change it
        revealed     : in  std_logic;  -- with `shown`: a hint, or Solve, has given it away
        text_rewind  : out std_logic;  -- high until the beam reaches the text
        -- the text's character; NO_GLYPH once the line has ended
        text_glyph   : in  unsigned(5 downto 0);
        -- of that character; GAP_COLUMN from the clock after a rewind
        text_column  : in  unsigned(2 downto 0);
        glyph        : out unsigned(5 downto 0);  -- a character's code; NO_GLYPH is blank
        column       : out unsigned(2 downto 0);  -- 0 to 4 from the left; GAP_COLUMN is blank
        -- 0 to 6 from the top; GAP_ROW is blank. Taken two clocks after `glyph`
        row          : out unsigned(2 downto 0);
        ink          : in  std_logic;  -- three clocks after `glyph` and `column`
        colour       : out unsigned(2 downto 0);
        -- of the tile under the beam; steady from MARK_SLOT to CLASH_SLOT
        tile_x       : out unsigned(5 downto 0);
        tile_y       : out unsigned(5 downto 0);
        -- that tile has a mark; from five clocks after MARK_SLOT, for 15
        marked       : in  std_logic;
        -- with `marked`: that mark is. Or, four clocks later: a digit clashes
        ruled_out    : in  std_logic;
        -- or 0; at most 1,500 clocks late, unless marks are being edited
        cursor_digit : in  unsigned(3 downto 0);
        pencil       : in  std_logic;  -- digits make marks
        reason       : in  unsigned(2 downto 0);  -- of the latest hint; see hint.py
        -- with `reason`: the digit that belongs in its cell
        answer       : in  unsigned(3 downto 0)
    );
end entity sudoku_screen_full;

architecture rtl of sudoku_screen_full is

    constant FLYING_BACK : integer := 3;
    constant BLACK : integer := 0;
    constant BLUE : integer := 1;
    constant NO_BOX : integer := 3;
    constant BY_ROW : integer := 0;
    constant BY_COLUMN : integer := 1;
    constant BY_BOX : integer := 2;
    constant BY_MISTAKE : integer := 4;
    constant GAP_COLUMN : integer := 5;
    constant CYAN : integer := 3;
    constant GREEN : integer := 2;
    constant LAST_REASON_ROW : integer := 6;
    constant LAST_PX : integer := 7;
    constant MAGENTA : integer := 5;
    constant PAGE_START : integer := 0;
    constant PAGE_MAKING : integer := 1;
    constant PAGE_OFFER : integer := 3;
    constant PAGE_PLAY_MENU : integer := 4;
    constant PAGE_OFFER_MENU : integer := 5;
    constant PAGE_WRONG : integer := 6;
    constant PAGE_WON : integer := 7;
    constant PAGE_DRAFT_MENU : integer := 11;
    constant PAGE_CHECKING : integer := 12;
    constant PAGE_ACCEPTED : integer := 13;
    constant PAGE_FILLED_IN : integer := 14;
    constant RED : integer := 4;
    constant FIRST_REASON_ROW : integer := 4;
    constant LINE_SLOT : integer := 9;
    constant WORD_SLOT : integer := 10;
    constant HALF_TILE : integer := 8;
    constant WHITE : integer := 7;

    signal bold : std_logic := '0';  -- of the cell under the beam
    signal digit : unsigned(3 downto 0) := (others => '0');  -- of the cell under the beam
    signal helped : std_logic := '0';  -- of the cell under the beam
    -- the pixel's colour with ink, and without
    signal paper : unsigned(2 downto 0) := (others => '0');
    -- the pixel's colour with ink, and without
    signal pen : unsigned(2 downto 0) := (others => '0');
    signal echo : std_logic := '0';  -- a bold digit is drawn again, two pixels later
    signal last_ink : std_logic := '0';  -- a bold digit is drawn again, two pixels later
    signal has_menu : std_logic := '0';
    signal panel_colour : unsigned(2 downto 0) := (others => '0');
    signal panel_row : unsigned(2 downto 0) := (others => '0');
    signal plain_colour : unsigned(2 downto 0) := (others => '0');
    signal reasoning : std_logic := '0';
    signal whole_row : std_logic := '0';
    signal whole_column : std_logic := '0';
    signal whole_box : std_logic := '0';
    signal tint : unsigned(2 downto 0) := (others => '0');
    signal lit_digit : unsigned(3 downto 0) := (others => '0');
    signal on_card : std_logic := '0';
    signal card_paper : unsigned(2 downto 0) := (others => '0');
    signal card_pen : unsigned(2 downto 0) := (others => '0');
    signal has_cursor : std_logic := '0';
    signal no_puzzle : std_logic := '0';
    signal in_panel : std_logic := '0';
    signal in_cell : std_logic := '0';
    signal on_cursor : std_logic := '0';
    signal blank : std_logic := '0';
    signal stroke : std_logic := '0';
    signal across_restart : std_logic := '0';
    signal across_tile_end : std_logic := '0';
    signal across_px : unsigned(3 downto 0) := (others => '0');
    signal across_covered : std_logic := '0';
    signal across_ruled : std_logic := '0';
    signal across_dot : unsigned(2 downto 0) := (others => '0');
    signal down_restart : std_logic := '0';
    signal down_tile_end : std_logic := '0';
    signal down_px : unsigned(3 downto 0) := (others => '0');
    signal down_covered : std_logic := '0';
    signal down_ruled : std_logic := '0';
    signal down_past : std_logic := '0';
    signal down_dot : unsigned(2 downto 0) := (others => '0');
    signal plain_glyph : unsigned(5 downto 0) := (others => '0');
    signal plain_column : unsigned(2 downto 0) := (others => '0');
    signal plain_row : unsigned(2 downto 0) := (others => '0');
    signal address_i : unsigned(7 downto 0) := (others => '0');
    signal tile_x_i : unsigned(5 downto 0) := (others => '0');
    signal tile_y_i : unsigned(5 downto 0) := (others => '0');

begin

    -- Across, bit 0 is turned too, so that the thin line falls on the last pixel before a cell's
    -- word is there.
    across_px <= x(3 downto 0) xor to_unsigned(HALF_TILE + 1, 4);
    across_tile_end <= stdl(x(3 downto 0) = LAST_PX);
    across_restart <= stdl(x(9 downto 8) = FLYING_BACK);
    down_px <= y(3 downto 0) xor to_unsigned(HALF_TILE, 4);
    down_tile_end <= stdl(y(3 downto 0) = LAST_PX) and line_end;
    down_restart <= stdl(y(8 downto 4) = 0);

    the_grid_axis: entity work.grid_axis
        port map (
            clk      => clk,
            restart  => across_restart,
            tile_end => across_tile_end,
            px       => across_px,
            tile     => tile_x_i,
            covered  => across_covered,
            ruled    => across_ruled,
            past     => in_panel,
            dot      => across_dot
        );

    the_grid_axis_2: entity work.grid_axis
        port map (
            clk      => clk,
            restart  => down_restart,
            tile_end => down_tile_end,
            px       => down_px,
            tile     => tile_y_i,
            covered  => down_covered,
            ruled    => down_ruled,
            past     => down_past,
            dot      => down_dot
        );

    address_i <= unsigned'(tile_y_i(5 downto 2) & tile_x_i(5 downto 2));
    text_rewind <= not in_panel;

    describe_page: process (clk) is
        variable starting: std_logic;
        variable checking: std_logic;
        variable over: std_logic;
    begin
        if rising_edge(clk) then
            starting := stdl(page = PAGE_START) or stdl(page = PAGE_MAKING);
            checking := stdl(page = PAGE_CHECKING) or stdl(page = PAGE_ACCEPTED);
            over := stdl(page = PAGE_WON) or stdl(page = PAGE_FILLED_IN);
            no_puzzle <= starting;
            has_cursor <= not (starting or checking or over);
            has_menu <= stdl(page = PAGE_START) or stdl(page = PAGE_PLAY_MENU)
                or stdl(page = PAGE_OFFER_MENU) or stdl(page = PAGE_WRONG)
                or stdl(page = PAGE_DRAFT_MENU) or stdl(page = PAGE_ACCEPTED);
        end if;
    end process describe_page;

    describe_cell: process (clk) is
    begin
        if rising_edge(clk) then
            if x(3 downto 0) = LINE_SLOT then
                on_cursor <= stdl(address_i = cursor) and has_cursor;
            end if;
            if x(3 downto 0) = WORD_SLOT then
                digit <= shown;
                -- The word past the board is no cell's, and its ink would trail into the panel.
                blank <= stdl(shown = 0) or no_puzzle or stdl(tile_x_i(5 downto 4) = NO_BOX);
                bold <= locked or drafting;
                helped <= revealed;
            end if;
        end if;
    end process describe_cell;

    lettering: process (across_dot, blank, digit, down_dot, in_panel, panel_row, text_column,
        text_glyph) is
    begin
        if in_panel = '1' then
            plain_glyph <= text_glyph;
            plain_column <= text_column;
            plain_row <= panel_row;
        else
            plain_glyph <= resize(digit, 6);
            plain_row <= down_dot;
            if (blank = '1') or (across_dot >= GAP_COLUMN) then
                plain_column <= to_unsigned(GAP_COLUMN, 3);
            else
                plain_column <= across_dot;
            end if;
        end if;
    end process lettering;

    choose_colours: process (clk) is
        variable on_board: std_logic;
        variable on_line: std_logic;
        variable bare: std_logic;
    begin
        if rising_edge(clk) then
            -- For the next pixel, so that little is left to do when the font's ink arrives.
            on_board := across_covered and down_covered;
            on_line := across_ruled or down_ruled;
            -- then the ink is that of marks, which the overlay paints
            bare := blank;
            in_cell <= on_board and not on_line;
            if in_panel = '1' then
                paper <= card_paper;
                pen <= card_pen;
            elsif on_board = '0' then
                paper <= to_unsigned(BLUE, 3);
                pen <= to_unsigned(BLUE, 3);
            elsif on_line = '1' then
                paper <= to_unsigned(BLACK, 3);
                pen <= to_unsigned(BLACK, 3);
            elsif on_cursor = '1' then
                paper <= to_unsigned(BLUE, 3);
                pen <= tern_op((bare = '1'), to_unsigned(BLUE, 3), to_unsigned(WHITE, 3));
            else
                paper <= tint;
                if bare = '1' then
                    pen <= tint;
                elsif (helped = '1') and (not (tint = GREEN)) then
                    pen <= to_unsigned(MAGENTA, 3);
                else
                    pen <= tern_op((bold = '1'), to_unsigned(BLACK, 3), to_unsigned(BLUE, 3));
                end if;
            end if;
        end if;
    end process choose_colours;

    embolden: process (clk) is
    begin
        if rising_edge(clk) then
            last_ink <= ink;
            echo <= last_ink and bold and not blank;
        end if;
    end process embolden;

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

    choose: process (clk) is
    begin
        if rising_edge(clk) then
            reasoning <= stdl(page = PAGE_OFFER) and stdl(reason /= BY_MISTAKE);
            whole_row <= not reasoning or (stdl(reason /= BY_COLUMN) and stdl(reason /= BY_BOX));
            whole_column <= not reasoning or (stdl(reason /= BY_ROW) and stdl(reason /= BY_BOX));
            whole_box <= reasoning and stdl(reason /= BY_ROW) and stdl(reason /= BY_COLUMN);
            -- The reasons below BY_MISTAKE are the singles, which name their digit.
            if (reasoning = '1') and (reason < BY_MISTAKE) then
                lit_digit <= answer;
            else
                lit_digit <= cursor_digit;
            end if;
        end if;
    end process choose;

    compare: process (clk) is
        variable same_row: std_logic;
        variable same_column: std_logic;
        variable same_band: std_logic;
        variable same_box: std_logic;
        variable lit: std_logic;
    begin
        if rising_edge(clk) then
            same_row := stdl(address_i(7 downto 4) = cursor(7 downto 4));
            same_column := stdl(address_i(3 downto 0) = cursor(3 downto 0));
            same_band := stdl(address_i(7 downto 6) = cursor(7 downto 6));
            same_box := same_band and stdl(address_i(3 downto 2) = cursor(3 downto 2));
            lit := (whole_row and same_row) or (whole_column and same_column)
                or (whole_box and same_box);
            if (has_cursor = '1') and (lit = '1') then
                tint <= tern_op((reasoning = '1'), to_unsigned(GREEN, 3), to_unsigned(CYAN, 3));
            else
                tint <= to_unsigned(WHITE, 3);
            end if;
        end if;
    end process compare;

    place_card: process (clk) is
        variable in_rows: std_logic;
    begin
        if rising_edge(clk) then
            in_rows := stdl(y(8 downto 5) >= FIRST_REASON_ROW)
                and stdl(y(8 downto 5) <= LAST_REASON_ROW);
            on_card <= stdl(page = PAGE_OFFER) and in_rows;
        end if;
    end process place_card;

    card_paper <= tern_op((reasoning = '1'), to_unsigned(GREEN, 3), to_unsigned(RED, 3));
    card_pen <= tern_op((reasoning = '1'), to_unsigned(BLACK, 3), to_unsigned(WHITE, 3));

    the_sudoku_overlay: entity work.sudoku_overlay
        port map (
            clk          => clk,
            x            => x,
            y            => y,
            tile_x       => tile_x_i,
            tile_y       => tile_y_i,
            shown        => shown,
            cursor_digit => lit_digit,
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

    paint: process (blank, echo, in_panel, ink, on_card, panel_colour, paper, pen) is
    begin
        stroke <= (ink and not blank) or echo;
        if (in_panel = '1') and (on_card = '0') then
            plain_colour <= panel_colour;
        elsif (ink = '1') or (echo = '1') then
            plain_colour <= pen;
        else
            plain_colour <= paper;
        end if;
    end process paint;

    address <= address_i;
    tile_x <= tile_x_i;
    tile_y <= tile_y_i;

end architecture rtl;
