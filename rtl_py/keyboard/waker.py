"""What the host says to a keyboard, so that one which needs waking sends keys."""

from typing import Annotated

from myhdl import always, always_comb

from rtl_py.common.entity import Flipped, In, Parts, bit, bits, entity, only
from rtl_py.keyboard.buses import Frames, Outbox

SELF_TEST_PASSED = 0xAA
RESET_COMMAND = 0xFF
RESEND_COMMAND = 0xFE
SET_LEDS_COMMAND = 0xED
NUM_LOCK_LED = 0x02
ENABLE_COMMAND = 0xF4
PATIENCE_TICKS = 7  # 25 to 29 milliseconds

# The steps, in order. The one after the last is the first.
RESETTING, TESTING, RESENDING, SETTING_LEDS, LIGHTING, ENABLING, FINISHED = range(7)


@entity
def keyboard_waker(
    clk: In,
    slow_tick: In,  # for one clock in every 4 milliseconds
    frames: Annotated[Flipped[Frames], only("code", "received")],
    outbox: Outbox,
) -> Parts:
    """Speaks to the keyboard at power-on, and whenever one announces itself.

    Some keyboards repeat their self-test code, AA, and send no key until the host has spoken.
    Reports differ on what it must say, so it says it all: reset, resend, light Num Lock, enable.

    A reset brings another AA. That one, however late, leads on to the other commands and never to
    a second reset, so there is no loop. A keyboard has 15 milliseconds to take a command and 20 to
    answer. If the reset is not taken, no keyboard is there, and the next AA starts afresh.
    """
    step = bits(3, RESETTING)
    spoken = bit()  # this step's command has gone
    waited = bits(3)  # ticks
    overdue = bit()
    passed = bit()

    @always_comb
    def choose() -> None:
        outbox.send.next = not spoken and not overdue and step != TESTING and step != FINISHED
        if step == RESENDING:
            outbox.command.next = RESEND_COMMAND
        elif step == SETTING_LEDS:
            outbox.command.next = SET_LEDS_COMMAND
        elif step == LIGHTING:
            outbox.command.next = NUM_LOCK_LED
        elif step == ENABLING:
            outbox.command.next = ENABLE_COMMAND
        else:
            outbox.command.next = RESET_COMMAND

    @always(clk.posedge)
    def converse() -> None:
        passed.next = frames.code == SELF_TEST_PASSED
        over = (spoken and frames.received) or overdue
        if step == RESETTING:
            over = spoken or overdue
        elif step == TESTING or step == FINISHED:
            over = frames.received and passed

        if over or outbox.sent:
            waited.next = 0
        elif slow_tick:
            waited.next = waited + 1
        overdue.next = waited == PATIENCE_TICKS and not (over or outbox.sent)
        spoken.next = (spoken or outbox.sent) and not over
        if over:
            if step == FINISHED:
                step.next = RESETTING
            elif step == RESETTING and not spoken:
                step.next = FINISHED
            else:
                step.next = step + 1

    return choose, converse
