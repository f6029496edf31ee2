-- All the games behind a launcher, on one console and one RAM: the full edition.
--
-- A game is held in reset unless it is running, so each one starts clean. Every game hears the
-- console and the RAM. What it says goes to its own place in each list of wires, and `switch`
-- passes on only the running game's, since not all of a game's outputs are quiet in reset.
--
-- Generated from rtl_py/cores.py by `make vhdl`: do not edit.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity puzzles_core is
    port (
        clk           : in  std_logic;  -- the pixel clock: 25.175 MHz, or 25
        reset         : in  std_logic;  -- active high; released in step with `clk`
        ps2_clk       : in  std_logic;  -- straight from the pin
        ps2_data      : in  std_logic;
        red           : out std_logic;
        green         : out std_logic;
        blue          : out std_logic;
        hsync         : out std_logic;  -- active low
        vsync         : out std_logic;  -- active low
        visible       : out std_logic;  -- low during blanking
        -- a puzzle is being made or checked, or a disc is being moved
        busy          : out std_logic;
        heard         : out std_logic;  -- toggles on every byte from the keyboard
        ps2_clk_pull  : out std_logic;  -- 1 pulls the line low
        ps2_data_pull : out std_logic
    );
end entity puzzles_core;

architecture rtl of puzzles_core is

    constant LAUNCHER_PAGE : unsigned(5 downto 0) := to_unsigned(56, 6);

    signal x : unsigned(9 downto 0) := (others => '0');
    signal y : unsigned(9 downto 0) := (others => '0');
    signal line_end : std_logic := '0';
    signal pressed : std_logic := '0';
    signal key : unsigned(4 downto 0) := (others => '0');
    signal glyph : unsigned(5 downto 0) := (others => '0');
    signal column : unsigned(2 downto 0) := (others => '0');
    signal row : unsigned(2 downto 0) := (others => '0');
    signal ink : std_logic := '0';
    signal ram_address : unsigned(7 downto 0) := (others => '0');
    signal ram_write : std_logic := '0';
    signal ram_data : unsigned(7 downto 0) := (others => '0');
    signal ram_q : unsigned(7 downto 0) := (others => '0');
    signal text_select : unsigned(9 downto 0) := (others => '0');
    signal text_rewind : std_logic := '0';
    signal text_glyph : unsigned(5 downto 0) := (others => '0');
    signal text_column : unsigned(2 downto 0) := (others => '0');
    signal colour : unsigned(2 downto 0) := (others => '0');
    signal leave : std_logic := '0';
    -- 0 for the launcher, then the games from 1
    signal running : unsigned(1 downto 0) := (others => '0');
    signal launcher_rewind : std_logic := '0';
    signal launcher_row : unsigned(2 downto 0) := (others => '0');
    signal launcher_colour : unsigned(2 downto 0) := (others => '0');
    type chosen_type is array (2 downto 0) of std_logic;
    signal chosen : chosen_type := (others => '0');
    type resets_type is array (2 downto 0) of std_logic;
    signal resets : resets_type := (others => '0');
    type xs_type is array (2 downto 0) of unsigned(9 downto 0);
    signal xs : xs_type := (others => (others => '0'));
    signal own_selects_0 : unsigned(8 downto 0) := (others => '0');
    signal own_selects_1 : unsigned(7 downto 0) := (others => '0');
    signal own_selects_2 : unsigned(7 downto 0) := (others => '0');
    -- the same, as lines of the shared book
    type selects_type is array (2 downto 0) of unsigned(9 downto 0);
    signal selects : selects_type := (others => (others => '0'));
    type rewinds_type is array (2 downto 0) of std_logic;
    signal rewinds : rewinds_type := (others => '0');
    type glyphs_type is array (2 downto 0) of unsigned(5 downto 0);
    signal glyphs : glyphs_type := (others => (others => '0'));
    type columns_type is array (2 downto 0) of unsigned(2 downto 0);
    signal columns : columns_type := (others => (others => '0'));
    type rows_type is array (2 downto 0) of unsigned(2 downto 0);
    signal rows : rows_type := (others => (others => '0'));
    type colours_type is array (2 downto 0) of unsigned(2 downto 0);
    signal colours : colours_type := (others => (others => '0'));
    type addresses_type is array (2 downto 0) of unsigned(7 downto 0);
    signal addresses : addresses_type := (others => (others => '0'));
    type writes_type is array (2 downto 0) of std_logic;
    signal writes : writes_type := (others => '0');
    type words_type is array (2 downto 0) of unsigned(7 downto 0);
    signal words : words_type := (others => (others => '0'));
    type working_type is array (2 downto 0) of std_logic;
    signal working : working_type := (others => '0');
    type leaving_type is array (2 downto 0) of std_logic;
    signal leaving : leaving_type := (others => '0');

begin

    console: entity work.puzzles_console
        port map (
            clk           => clk,
            ps2_clk       => ps2_clk,
            ps2_data      => ps2_data,
            red           => red,
            green         => green,
            blue          => blue,
            hsync         => hsync,
            vsync         => vsync,
            visible       => visible,
            heard         => heard,
            x             => x,
            y             => y,
            line_end      => line_end,
            pressed       => pressed,
            key           => key,
            text_select   => text_select,
            text_rewind   => text_rewind,
            text_glyph    => text_glyph,
            text_column   => text_column,
            glyph         => glyph,
            column        => column,
            row           => row,
            ink           => ink,
            colour        => colour,
            ps2_clk_pull  => ps2_clk_pull,
            ps2_data_pull => ps2_data_pull
        );

    the_launcher: entity work.launcher
        port map (
            clk         => clk,
            reset       => reset,
            x           => x,
            y           => y,
            pressed     => pressed,
            key         => key,
            leave       => leave,
            running     => running,
            text_rewind => launcher_rewind,
            row         => launcher_row,
            ink         => ink,
            colour      => launcher_colour
        );

    resets_0_gate: entity work.game_gate
        port map (
            clk        => clk,
            chosen     => chosen(0),
            x          => x,
            game_reset => resets(0),
            game_x     => xs(0)
        );

    sudoku_game: entity work.sudoku_game_full
        port map (
            clk         => clk,
            reset       => resets(0),
            x           => xs(0),
            y           => y,
            line_end    => line_end,
            pressed     => pressed,
            key         => key,
            text_select => own_selects_0,
            text_rewind => rewinds(0),
            text_glyph  => text_glyph,
            text_column => text_column,
            glyph       => glyphs(0),
            column      => columns(0),
            row         => rows(0),
            ink         => ink,
            colour      => colours(0),
            ram_address => addresses(0),
            ram_write   => writes(0),
            ram_data    => words(0),
            ram_q       => ram_q,
            busy        => working(0),
            leave       => leaving(0)
        );

    selects(0) <= '0' & own_selects_0;

    resets_1_gate: entity work.game_gate
        port map (
            clk        => clk,
            chosen     => chosen(1),
            x          => x,
            game_reset => resets(1),
            game_x     => xs(1)
        );

    hanoi_game: entity work.hanoi_game_full
        port map (
            clk         => clk,
            reset       => resets(1),
            x           => xs(1),
            y           => y,
            line_end    => line_end,
            pressed     => pressed,
            key         => key,
            text_select => own_selects_1,
            text_rewind => rewinds(1),
            text_glyph  => text_glyph,
            text_column => text_column,
            glyph       => glyphs(1),
            column      => columns(1),
            row         => rows(1),
            ink         => ink,
            colour      => colours(1),
            ram_address => addresses(1),
            ram_write   => writes(1),
            ram_data    => words(1),
            ram_q       => ram_q,
            busy        => working(1),
            leave       => leaving(1)
        );

    selects(1) <= "10" & own_selects_1;

    resets_2_gate: entity work.game_gate
        port map (
            clk        => clk,
            chosen     => chosen(2),
            x          => x,
            game_reset => resets(2),
            game_x     => xs(2)
        );

    names_game: entity work.names_game_full
        port map (
            clk         => clk,
            reset       => resets(2),
            x           => xs(2),
            y           => y,
            line_end    => line_end,
            pressed     => pressed,
            key         => key,
            text_select => own_selects_2,
            text_rewind => rewinds(2),
            text_glyph  => text_glyph,
            text_column => text_column,
            glyph       => glyphs(2),
            column      => columns(2),
            row         => rows(2),
            ink         => ink,
            colour      => colours(2),
            ram_address => addresses(2),
            ram_write   => writes(2),
            ram_data    => words(2),
            ram_q       => ram_q,
            busy        => working(2),
            leave       => leaving(2)
        );

    selects(2) <= "110" & own_selects_2(6 downto 0);

    game_ram: entity work.game_ram
        port map (
            clk     => clk,
            address => ram_address,
            write   => ram_write,
            data    => ram_data,
            q       => ram_q
        );

    choose: process (running) is
    begin
        for at in 0 to 2 loop
            if running = at + 1 then
                chosen(at) <= '1';
            else
                chosen(at) <= '0';
            end if;
        end loop;
    end process choose;

    turn_pages: process (clk) is
    begin
        if rising_edge(clk) then
            text_select <= LAUNCHER_PAGE & y(8 downto 5);
            for at in 0 to 2 loop
                if chosen(at) = '1' then
                    text_select <= selects(at);
                end if;
            end loop;
        end if;
    end process turn_pages;

    switch: process (launcher_rewind, text_glyph, text_column, launcher_row, launcher_colour,
        addresses, words, chosen, rewinds, glyphs, columns, rows, colours, writes, working,
        leaving) is
    begin
        -- The launcher's text is the only thing that it draws with the font.
        text_rewind <= launcher_rewind;
        glyph <= text_glyph;
        column <= text_column;
        row <= launcher_row;
        colour <= launcher_colour;
        -- It has no use for the RAM, so the cheapest address and data will do.
        ram_address <= addresses(0);
        ram_data <= words(0);
        ram_write <= '0';
        busy <= '0';
        leave <= '0';
        for at in 0 to 2 loop
            if chosen(at) = '1' then
                text_rewind <= rewinds(at);
                glyph <= glyphs(at);
                column <= columns(at);
                row <= rows(at);
                colour <= colours(at);
                ram_address <= addresses(at);
                ram_data <= words(at);
                ram_write <= writes(at);
                busy <= working(at);
                leave <= leaving(at);
            end if;
        end loop;
    end process switch;

end architecture rtl;
