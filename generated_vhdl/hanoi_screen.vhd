-- Paints the pixel under the beam. It reads the game's state and changes none.
--
-- The story takes the graph's place on its own page, and when there are too many discs to draw.
--
-- Generated from rtl_py/hanoi/screen.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use work.pck_myhdl_011.all;

entity hanoi_screen is
    port (
        clk            : in  std_logic;
        x              : in  unsigned(9 downto 0);  -- 0 to 799; visible below 640
        y              : in  unsigned(9 downto 0);  -- 0 to 524; visible below 480
        line_end       : in  std_logic;  -- high while x is 799
        page           : in  unsigned(3 downto 0);
        message        : in  unsigned(2 downto 0);
        choice         : in  unsigned(2 downto 0);  -- the highlighted item, on a page with a menu
        solved         : in  std_logic;  -- the tower stands on C
        largest        : in  unsigned(2 downto 0);  -- the number of discs, less one
        speed          : in  unsigned(2 downto 0);
        cursor         : in  unsigned(1 downto 0);  -- the peg that it is over
        holding        : in  std_logic;
        held_disc      : in  unsigned(2 downto 0);  -- if `holding`
        -- that is passing: the largest in slot 0, then one smaller a slot
        disc           : in  unsigned(2 downto 0);
        -- where it is; NO_PEG in the slots after the smallest
        peg            : in  unsigned(1 downto 0);
        -- of the count of moves; it circulates, with the units in slot 0
        moves_digit    : in  unsigned(3 downto 0);
        ternary_digit  : in  unsigned(1 downto 0);  -- likewise, of the ternary solver's count
        binary_count   : in  unsigned(7 downto 0);
        -- the best next move; up to date from a move's `done`
        best_source    : in  unsigned(1 downto 0);
        best_target    : in  unsigned(1 downto 0);
        stack_level    : in  unsigned(2 downto 0);
        -- of the next character, from the right; the frame of the stack to read
        place          : out unsigned(3 downto 0);
        -- of that frame, two clocks later, while x is 512 to 639
        stacked_target : in  unsigned(1 downto 0);
        text_select    : out unsigned(7 downto 0);  -- the page, then four bits of row
        text_rewind    : out std_logic;  -- high until the beam reaches the text
        -- the text's character; NO_GLYPH once the line has ended
        text_glyph     : in  unsigned(5 downto 0);
        -- of that character; GAP_COLUMN from the clock after a rewind
        text_column    : in  unsigned(2 downto 0);
        glyph          : out unsigned(5 downto 0);  -- a character's code; NO_GLYPH is blank
        column         : out unsigned(2 downto 0);  -- 0 to 4 from the left; GAP_COLUMN is blank
        -- 0 to 6 from the top; GAP_ROW is blank. Taken two clocks after `glyph`
        row            : out unsigned(2 downto 0);
        ink            : in  std_logic;  -- three clocks after `glyph` and `column`
        colour         : out unsigned(2 downto 0)
    );
end entity hanoi_screen;

architecture rtl of hanoi_screen is

    constant ODD_PX_BIT : integer := 0;
    constant LABEL_HALF_BIT : integer := 6;
    constant BLUE : integer := 1;
    constant GAP_COLUMN : integer := 5;
    constant BY_HAND : integer := 1;
    constant TOO_LARGE : integer := 7;
    constant PAGE_START : integer := 0;
    constant PAGE_LEGEND : integer := 6;
    constant PAGE_MENU : integer := 8;
    constant SAY_PAUSED : integer := 3;
    constant LEGEND_PX : integer := 8;
    constant LEFT_END_PX : integer := 432;
    constant PANEL_PX : integer := 455;
    constant RIGHT_EDGE_PX : integer := 640;
    constant MESSAGE_ROW : integer := 2;
    constant METHOD_ROW : integer := 9;
    constant TOP_KEYS_ROW : integer := 10;
    constant PAUSE_ROW : integer := 12;
    constant WHITE : integer := 7;

    signal in_labels : std_logic := '0';
    signal in_left_text : std_logic := '0';
    signal in_panel : std_logic := '0';
    signal on_left : std_logic := '0';
    signal has_menu : std_logic := '0';
    signal no_graph : std_logic := '0';
    signal playing : std_logic := '0';
    signal whitened : std_logic := '0';
    signal advance : std_logic := '0';
    signal figure : unsigned(3 downto 0) := (others => '0');
    signal label_glyph : unsigned(5 downto 0) := (others => '0');
    signal shown : std_logic := '0';
    signal graph_colour : unsigned(2 downto 0) := (others => '0');
    signal panel_colour : unsigned(2 downto 0) := (others => '0');
    signal picture_colour : unsigned(2 downto 0) := (others => '0');
    signal towers_colour : unsigned(2 downto 0) := (others => '0');
    signal text_select_i : unsigned(7 downto 0) := (others => '0');

begin

    position: process (clk) is
        variable last_item: std_logic;
    begin
        if rising_edge(clk) then
            no_graph <= stdl(page = PAGE_LEGEND) or stdl(largest = TOO_LARGE);
            -- Counting up, a number is the first to have all of its 1 bits set: test only those.
            on_left <= line_end or (on_left
                and stdl((x and to_unsigned(LEFT_END_PX, 10)) /= LEFT_END_PX));
            in_left_text <= on_left
                and (in_left_text or stdl((x and to_unsigned(LEGEND_PX, 10)) /= 0));
            in_labels <= on_left and stdl(y(8 downto 7) = 3);
            if (x and to_unsigned(RIGHT_EDGE_PX, 10)) = RIGHT_EDGE_PX then
                in_panel <= '0';
            elsif (x and to_unsigned(PANEL_PX, 10)) = PANEL_PX then
                in_panel <= '1';
            end if;
            -- The top corner is no heading, and the last figure and the last item are no keys.
            last_item := stdl(page = PAGE_START) and stdl(y(8 downto 5) = TOP_KEYS_ROW);
            whitened <= stdl(y(8 downto 5) = 0) or stdl(y(8 downto 5) = METHOD_ROW) or last_item;
        end if;
    end process position;

    pick_line: process (clk) is
    begin
        if rising_edge(clk) then
            if (on_left = '1') and (no_graph = '1') then
                text_select_i <= unsigned'(to_unsigned(15, 4) & y(8 downto 5));
            elsif on_left = '1' then
                text_select_i <= unsigned'(to_unsigned(14, 4) & y(8 downto 5));
            elsif y(8 downto 5) = MESSAGE_ROW then
                text_select_i <= unsigned'(to_unsigned(12, 4) & '0' & message);
            elsif (message = SAY_PAUSED) and (y(8 downto 5) = PAUSE_ROW) then
                text_select_i <= unsigned'(to_unsigned(12, 4) & y(8 downto 5));
            elsif (solved = '1') and (y(8 downto 5) >= TOP_KEYS_ROW) then
                -- Only Enter works now, as on the story's page.
                text_select_i <= unsigned'(to_unsigned(6, 4) & y(8 downto 5));
            else
                text_select_i <= unsigned'(page & y(8 downto 5));
            end if;
        end if;
    end process pick_line;

    the_hanoi_figures: entity work.hanoi_figures
        port map (
            clk            => clk,
            slot           => x(2 downto 0),
            row            => y(8 downto 5),
            in_panel       => in_panel,
            advance        => advance,
            page           => page,
            message        => message,
            solved         => solved,
            largest        => largest,
            speed          => speed,
            moves_digit    => moves_digit,
            ternary_digit  => ternary_digit,
            peg            => peg,
            binary_count   => binary_count,
            best_source    => best_source,
            best_target    => best_target,
            stack_level    => stack_level,
            place          => place,
            stacked_target => stacked_target,
            shown          => shown,
            figure         => figure
        );

    describe: process (in_left_text, in_panel, on_left, page, solved, text_column, x) is
    begin
        text_rewind <= not (in_panel or in_left_text);
        has_menu <= not on_left and (stdl(page = PAGE_START) or stdl(page = PAGE_MENU));
        playing <= stdl(page = BY_HAND) and not solved;
        advance <= x(ODD_PX_BIT) and text_column(2) and not text_column(0);
        case to_integer(unsigned'(x(8 downto 7) & x(5 downto 4))) is
            when 0 => label_glyph <= "100100";
            when 1 => label_glyph <= "000001";
            when 2 => label_glyph <= "111100";
            when 3 => label_glyph <= "001010";
            when 4 => label_glyph <= "100100";
            when 5 => label_glyph <= "000010";
            when 6 => label_glyph <= "111100";
            when 7 => label_glyph <= "001011";
            when 8 => label_glyph <= "100100";
            when 9 => label_glyph <= "000011";
            when 10 => label_glyph <= "111100";
            when 11 => label_glyph <= "001100";
            when 12 => label_glyph <= "100100";
            when 13 => label_glyph <= "100100";
            when 14 => label_glyph <= "100100";
            when others => label_glyph <= "100100";
        end case;
    end process describe;

    lettering: process (figure, in_labels, label_glyph, shown, text_column, text_glyph, x) is
    begin
        if in_labels = '1' then
            glyph <= label_glyph;
            if (x(LABEL_HALF_BIT) = '1') and (x(3 downto 1) < GAP_COLUMN) then
                column <= x(3 downto 1);
            else
                column <= to_unsigned(GAP_COLUMN, 3);
            end if;
        else
            column <= text_column;
            if shown = '1' then
                glyph <= resize(figure, 6);
            else
                glyph <= text_glyph;
            end if;
        end if;
    end process lettering;

    the_text_panel: entity work.text_panel
        port map (
            clk      => clk,
            y        => y,
            has_menu => has_menu,
            choice   => choice,
            row      => row,
            ink      => ink,
            colour   => panel_colour
        );

    the_hanoi_graph: entity work.hanoi_graph
        port map (
            clk      => clk,
            x        => x,
            y        => y,
            line_end => line_end,
            largest  => largest,
            peg      => peg,
            colour   => graph_colour
        );

    the_hanoi_towers: entity work.hanoi_towers
        port map (
            clk       => clk,
            x         => x,
            y         => y,
            largest   => largest,
            disc      => disc,
            peg       => peg,
            playing   => playing,
            cursor    => cursor,
            holding   => holding,
            held_disc => held_disc,
            ink       => ink,
            colour    => towers_colour
        );

    compose: process (clk) is
    begin
        if rising_edge(clk) then
            if (graph_colour /= BLUE) and (no_graph = '0') then
                picture_colour <= graph_colour;
            else
                picture_colour <= towers_colour;
            end if;
        end if;
    end process compose;

    paint: process (in_labels, in_panel, ink, panel_colour, picture_colour, whitened) is
    begin
        if (in_panel = '0') and ((in_labels = '1') or (ink = '0')) then
            colour <= picture_colour;
        elsif (whitened = '1') and (panel_colour /= BLUE) then
            colour <= to_unsigned(WHITE, 3);
        else
            colour <= panel_colour;
        end if;
    end process paint;

    text_select <= text_select_i;

end architecture rtl;
