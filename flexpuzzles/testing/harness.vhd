-- Holds one entity and its clock, so that Python need only wake when it has something to do.

library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;
use std.textio.all;

entity harness is
    generic (
        FOLDER : string := ".";
        TRACED_CLOCKS : integer := 0
    );
end entity harness;

architecture simulation of harness is

    signal clk : std_logic := '0';
    signal recording : std_logic := '0';
$signals

    type letter_table is array (std_ulogic) of character;
    constant LETTERS : letter_table := "UX01ZWLH-";

    -- One line: every port, as the clock's edge finds it.
    procedure log(file target : text; values : std_logic_vector) is
        variable row : line := new string(1 to values'length);
        variable at : positive := 1;
    begin
        for i in values'range loop
            row(at) := LETTERS(values(i));
            at := at + 1;
        end loop;
        writeline(target, row);
        deallocate(row);
    end procedure log;

begin

    oscillator: process is
    begin
        wait for $half_period_ps ps;
        clk <= '1';
        wait for $half_period_ps ps;
        clk <= '0';
    end process oscillator;

    dut: entity work.$name port map ($connections);

    trace: process is
        file target : text open write_mode is FOLDER & "/trace.txt";
    begin
        for i in 1 to TRACED_CLOCKS loop
            wait until clk = '1';
            log(target, $all_ports);
        end loop;
        wait;
    end process trace;

    recorder: process is
        file target : text;
    begin
        wait until recording = '1';
        file_open(target, FOLDER & "/recording.txt", write_mode);
        loop
            wait until clk = '1' or recording = '0';
            exit when recording = '0';
            log(target, $all_ports);
        end loop;
        file_close(target);
    end process recorder;

    outputs_are_known: process is
    begin
        wait until clk = '1';
$known
        wait on $outputs;
    end process outputs_are_known;

end architecture simulation;
