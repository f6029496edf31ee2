"""A counter in any base, whose digits circulate."""

from myhdl import always_comb, always_seq, concat

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity


@entity
def odometer(
    clk: In,
    reset: In,  # back to zero
    place: In,  # counts every clock, and wraps; n bits make a counter of 2 ** n digits
    start: In,  # for one clock, while not `busy`: add one
    busy: Out,
    rising: Out,  # for one clock, as the digit that goes up passes; not when the count wraps
    digit: Out,  # the one in `place`, with the units in place 0; as it was before this turn
    *,
    base: int,
    stops: bool = False,  # at its largest value, and does not wrap
) -> Parts:
    """Adds one in a single turn, so all its digits share one small adder."""
    DIGIT_BITS = len(digit)
    LAST_PLACE = place.max - 1
    TOP_DIGIT = base - 1
    RING_BITS = DIGIT_BITS * place.max
    LARGEST = sum(TOP_DIGIT << at for at in range(0, RING_BITS, DIGIT_BITS))
    ring = bits(RING_BITS)
    entering = bits(DIGIT_BITS)
    waiting, carry = bit(), bit()

    @always_comb
    def read() -> None:
        digit.next = ring[DIGIT_BITS:]
        busy.next = waiting or carry

    @always_comb
    def add() -> None:
        rising.next = carry and digit != TOP_DIGIT
        if not carry:
            entering.next = digit
        elif digit == TOP_DIGIT:
            entering.next = 0
        else:
            entering.next = digit + 1

    @always_seq(clk.posedge, reset)
    def circulate() -> None:
        ring.next = concat(entering, ring[RING_BITS:DIGIT_BITS])
        waiting.next = start or (waiting and place != LAST_PLACE)
        if place == LAST_PLACE:
            carry.next = waiting
            # However far the ring has turned, only the largest value has all of these bits set.
            if stops and (ring & LARGEST) == LARGEST:
                carry.next = False
        elif rising:
            carry.next = False

    return read, add, circulate
