"""A UART in plain MyHDL: eight data bits, no parity, one stop bit.

flexpuzzles convert uart.py:top --out vhdl
"""

from typing import Any

from myhdl import ResetSignal, Signal, always_comb, always_seq, block, concat, enum, intbv

State = enum("IDLE", "START", "DATA", "STOP")
TICKS_PER_BIT = 4


@block
def baud_ticks(clk: Any, reset: Any, tick: Any, period: int) -> Any:
    """Raises `tick` for one clock in every `period`."""
    count = Signal(intbv(0, min=0, max=period))

    @always_seq(clk.posedge, reset=reset)
    def divide() -> None:
        tick.next = count == 0
        count.next = period - 1 if count == 0 else count - 1

    return divide


@block
def uart_tx(clk: Any, reset: Any, tick: Any, data: Any, send: Any, busy: Any, tx: Any) -> Any:
    """Takes `data` when `send` is high and `busy` is low."""
    frame = Signal(intbv(1)[10:])
    ticks_left = Signal(intbv(0, min=0, max=10 * TICKS_PER_BIT + 1))

    @always_seq(clk.posedge, reset=reset)
    def shift() -> None:
        if ticks_left == 0:
            if send:
                frame.next = concat(data, "01")
                ticks_left.next = 10 * TICKS_PER_BIT
        elif tick:
            ticks_left.next = ticks_left - 1
            if ticks_left % TICKS_PER_BIT == 0:
                frame.next = concat(True, frame[10:1])

    @always_comb
    def show() -> None:
        tx.next = frame[0]
        busy.next = ticks_left != 0

    return shift, show


@block
def uart_rx(clk: Any, reset: Any, tick: Any, rx: Any, data: Any, valid: Any) -> Any:
    """Raises `valid` for one clock, with a byte in `data`."""
    state = Signal(State.IDLE)
    line = Signal(intbv(0b11)[2:])  # `rx`, brought into step with `clk`
    phase = Signal(intbv(0, min=0, max=TICKS_PER_BIT))
    index = Signal(intbv(0, min=0, max=8))

    @always_seq(clk.posedge, reset=reset)
    def receive() -> None:
        line.next = concat(line[0], rx)
        valid.next = False
        if tick:
            phase.next = (phase + 1) % TICKS_PER_BIT
            in_middle = phase == 0
            if state == State.IDLE:
                phase.next = 0
                if not line[1]:
                    state.next = State.START
            elif state == State.START:
                state.next = State.IDLE if line[1] else State.DATA
            elif state == State.DATA:
                if in_middle:
                    data.next[index] = line[1]
                    index.next = (index + 1) % 8
                    if index == 7:
                        state.next = State.STOP
            elif state == State.STOP:
                if in_middle:
                    valid.next = line[1]
                    state.next = State.IDLE

    return receive


class Port:
    """One direction's byte, and the flag that goes with it."""

    def __init__(self) -> None:
        self.data = Signal(intbv(0)[8:])
        self.valid = Signal(False)


@block
def uart(
    clk: Any, reset: Any, tx: Port, rx: Port, busy: Any, txd: Any, rxd: Any, bit_clocks: int
) -> Any:
    tick = Signal(False)
    timer = baud_ticks(clk, reset, tick, bit_clocks // TICKS_PER_BIT)
    sender = uart_tx(clk, reset, tick, tx.data, tx.valid, busy, txd)
    receiver = uart_rx(clk, reset, tick, rxd, rx.data, rx.valid)
    return timer, sender, receiver


def top() -> Any:
    """115,200 baud from 50 MHz."""
    clk, busy, txd, rxd = Signal(False), Signal(False), Signal(True), Signal(True)
    reset = ResetSignal(1, active=0, isasync=True)
    return uart(clk, reset, Port(), Port(), busy, txd, rxd, bit_clocks=434)
