"""The table of time slots refuses what the hardware could not do."""

import pytest

from rtl_py.sudoku.schedule import Timetable, telling_bit


def test_a_slot_that_is_booked_twice_is_refused_with_both_uses():
    table = Timetable("the RAM")
    assert (table.book(0, "draw"), table.book(15, "think")) == (0, 15)
    with pytest.raises(ValueError, match="Slot 15 of the RAM is booked twice: 'think' and 'save'"):
        table.book(15, "save")


@pytest.mark.parametrize("slot", [-1, 16])
def test_a_slot_outside_the_round_is_refused(slot):
    with pytest.raises(ValueError, match=f"no slot {slot}"):
        Timetable("the RAM").book(slot, "draw")


def test_one_bit_must_tell_the_users_of_a_multiplexer_apart():
    assert telling_bit(high=(5, 7, 12), low=(1, 3, 8)) == 2
    with pytest.raises(ValueError, match=r"slots \[4, 8\] from slots \[2\]"):
        telling_bit(high=(8, 4), low=(2,))
