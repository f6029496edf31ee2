"""Undo and redo."""

from myhdl import Signal, always, always_comb, always_seq, concat, enum, intbv

from rtl_py.common.entity import In, Out, Parts, bit, bits, entity
from rtl_py.sudoku.engine.board import READ_CLOCKS
from rtl_py.sudoku.engine.jobs import JOB_CLEAR, JOB_SCRUB, JOB_TYPE

DETAIL_SLOT = 2
CELL_SLOT = 3
DETAIL_READ_SLOT = DETAIL_SLOT + READ_CLOCKS
CELL_READ_SLOT = CELL_SLOT + READ_CLOCKS

State = enum("IDLE", "FETCHING", "WALKING", "TYPING", "SAVING")


@entity
def sudoku_history(
    clk: In,
    reset: In,
    slot: In,
    undo: In,  # for one clock, while not `busy`, as are `redo`, `start` and `move`
    redo: In,
    start: In,  # from the flow. This and the next five pass on to the engine
    first_job: In,
    typed: In,
    move: In,
    sideways: In,
    forward: In,
    busy: Out,  # the engine's, or this block's own
    engine_start: Out,
    engine_job: Out,
    engine_typed: Out,
    engine_move: Out,
    engine_sideways: Out,
    engine_forward: Out,
    engine_busy: In,
    engine_done: In,
    engine_write: In,
    changed: In,
    cursor: In,
    address: Out,  # of the board's RAM, which this block has in DETAIL_SLOT and CELL_SLOT
    write: Out,
    data: Out,
    ram_q: In,
) -> Parts:
    """Logs the player's last 64 digits and erasures, and takes them back as a player would.

    It walks the cursor to the logged cell and types the logged digit. The digit that this replaces
    goes into the log, so a redo is the same work. A cell that a hint has locked refuses the digit,
    and the next entry is tried.

    The log is a ring in the addresses that base 3 leaves free. An entry is two words: the cell, and
    its detail: the digit, whether the entry is in force, and whether another can be redone after
    it. Those two flags stand in for counters.
    """
    state = Signal(State.IDLE)
    top = bits(6)  # the latest entry in force
    other = bits(4)  # the digit that is not on the board
    replaying = bit()  # undoing or redoing
    in_force = bit()  # what the entry is about to become
    can_redo = bit()
    recording = bit()  # the engine's job is the player's own JOB_TYPE
    armed = bit()  # a whole round has begun in this state
    own_start, own_move, own_sideways = bit(), bit(), bit()
    detail_read, cell_read = bit(), bit()

    @always_comb
    def relay() -> None:
        busy.next = engine_busy or replaying or state != State.IDLE
        engine_start.next = start or own_start
        engine_move.next = move or own_move
        engine_forward.next = forward or replaying
        if replaying:
            engine_job.next = JOB_TYPE
            engine_typed.next = other
            engine_sideways.next = own_sideways
        else:
            engine_job.next = first_job
            engine_typed.next = typed
            engine_sideways.next = sideways

    @always_comb
    def locate() -> None:
        # No cell has a 3 in any place. The 64 cell words take it in the band, 48 details in the
        # row, and the last 16 in the stack.
        if slot[0]:
            address.next = concat(intbv(0b11)[2:], top)
            data.next = cursor
        else:
            if top[6:4] != 0b11:
                address.next = concat(top[6:4], intbv(0b11)[2:], top[4:])
            else:
                address.next = concat(False, top[3], False, top[2], intbv(0b11)[2:], top[2:])
            data.next = concat(intbv(0)[2:], can_redo, in_force, other)
        write.next = state == State.SAVING and armed and slot[4:1] == DETAIL_SLOT // 2

    @always(clk.posedge)
    def keep_time() -> None:
        detail_read.next = armed and slot == DETAIL_READ_SLOT - 1
        cell_read.next = armed and slot == CELL_READ_SLOT - 1
        own_sideways.next = ram_q[4:] != cursor[4:]
        if engine_write:
            other.next = ram_q[4:]
        elif detail_read and state == State.FETCHING:
            other.next = ram_q[4:]

    @always_seq(clk.posedge, reset)
    def advance() -> None:
        own_start.next = False
        own_move.next = False
        if state == State.IDLE or state == State.TYPING or cell_read:
            armed.next = False
        elif slot == 0:
            armed.next = True
        if start:
            recording.next = first_job == JOB_TYPE
        if state == State.IDLE:
            replaying.next = False
            if undo or (redo and can_redo):
                state.next = State.FETCHING
                replaying.next = True
                recording.next = False
                in_force.next = redo
                if redo:
                    top.next = top + 1
            elif start and (first_job == JOB_CLEAR or first_job == JOB_SCRUB):
                # An entry that is not in force is as far as undo goes.
                state.next = State.SAVING
                in_force.next = False
                can_redo.next = False
            elif recording and engine_write and typed != ram_q[4:]:
                state.next = State.SAVING
                in_force.next = True
                can_redo.next = False
                top.next = top + 1
        elif state == State.FETCHING:
            if detail_read and in_force:
                can_redo.next = ram_q[5]
                state.next = State.WALKING
            elif detail_read and ram_q[4]:
                state.next = State.WALKING
            elif detail_read:
                state.next = State.IDLE
        elif state == State.WALKING:
            if cell_read and ram_q == cursor:
                state.next = State.TYPING
                own_start.next = True
            elif cell_read:
                own_move.next = True
        elif state == State.TYPING:
            if engine_done:
                state.next = State.SAVING
        elif cell_read:
            if replaying and not changed and (can_redo or not in_force):
                state.next = State.FETCHING
            else:
                state.next = State.IDLE
            if replaying and not in_force:
                can_redo.next = True
                top.next = top - 1
            elif replaying and not changed and can_redo:
                top.next = top + 1

    return relay, locate, keep_time, advance
