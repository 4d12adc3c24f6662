import pytest

from harness.room.address import parse_address
from harness.room.errors import RoomError
from harness.room.storage.invites import parse_duration


def test_durations_and_addresses():
    assert [parse_duration(text) for text in ("90", "1.5m", " 2H ", "7d")] == [90, 90, 7200, 604800]
    addresses = [parse_address(text) for text in ("2222", ":22", "0.0.0.0:1", "[::1]:0")]
    assert addresses == [("127.0.0.1", 2222), ("127.0.0.1", 22), ("0.0.0.0", 1), ("::1", 0)]
    for parse, text in [(parse_duration, "0"), (parse_duration, "soon"), (parse_address, "host:70000")]:
        with pytest.raises(RoomError):
            parse(text)
