import pytest

from harness.room.errors import RoomError
from harness.room.names import guest_name


@pytest.mark.parametrize(
    "name",
    ["", "AI", "ａｉ", "all", "Room", "Olga", "a b", "-x", "x" * 25, "\x1b]0;t\x07", "a\u202eb", "bob\n"],
)
def test_names_that_could_mislead_are_refused(name):
    with pytest.raises(RoomError):
        guest_name(name, "olga")


def test_names_from_any_script_are_taken():
    assert [guest_name(name, "olga") for name in ("Zoe\u0308", "李雷", "o.neil-2")] == [
        "Zoë",
        "李雷",
        "o.neil-2",
    ]
