"""Rights and limits, whichever way a person came."""

import re

import pytest

from harness.room.errors import RoomError
from tests.support.people import Person, files


async def test_rights_hold_for_every_command_and_every_byte(opened):
    async with opened() as (room, olga, dee, wim):
        olga.enter("/grant DEE")
        owners = (
            "grant revoke approve reject kick save load close apply undo allow publish verify model retry"
        )
        for guest in (dee, wim):
            for name in owners.split():
                room.rate_limits[guest.presence.name].__init__()
                assert guest.enter(f"/{name} dee").startswith("Only the owner can")
        assert "watching" in wim.enter("/new")
        for act in (lambda: wim.presence.type(b"touch raw\r\x1c"), lambda: wim.presence.paste("touch raw\n")):
            with pytest.raises(RoomError, match="watching"):
                act()
        wim.type("\x1c")
        assert room.roster.members["dee"].drives
        assert "watching" in wim.enter("/drive")
        wim.type("\x1dtouch watcher\r")
        dee.type("\x1dtouch granted\r")
        assert "Nobody called zed" in olga.enter("/revoke zed dee")
        dee.type("touch revoked\r\x1d\x1b[200~touch pasted\r\x1b[201~\r")
        olga.enter("/grant dee")
        dee.type("\x1d\x1b[200~touch half")
        olga.type("\x1c")
        dee.type("way\r\x1b[201~\r")
        olga.type("\x1decho $((6*7))\r")
        await olga.sees("^42 ")
        assert await files(room) == ["granted"]


async def test_chat_has_limits_and_mistakes_are_answered_privately(opened):
    async with opened() as (room, olga, dee, wim):
        assert "over 1000 characters" in wim.enter("x" * 1001)
        assert "over 8000 characters" in olga.enter("/ai " + "x" * 9000)
        assert [wim.enter(f"line {n}")[:9] for n in range(11)] == [""] * 10 + ["Slow down"]
        assert "no command /nope" in olga.enter("/nope")
        assert "Nobody called zed" in olga.enter("/grant dee zed")
        assert not room.roster.members["dee"].drives
        olga.enter("/etc/passwd is the file")
        await dee.sees("olga: /etc/passwd is the file")
        assert not re.search("line 10|xxx|nope|Slow", dee.screen.text())
        wim.enter("/quit")
        assert "Slow down" in (await Person.join(room, "wim")).enter("again")
        for n in range(80):
            olga.enter(f"filler {n}")
        await dee.sees("filler 79")
        dee.type("\x0f\x1b[5~\x1b[5~")
        await dee.sees("wim: line 0")

        with pytest.raises(RoomError, match="keys come too fast"):
            for _ in range(9):
                with dee.presence.reading(1024 * 1024):
                    pass

        small = await Person.join(room, "olga", (80, 24))
        small.enter("/help")
        await small.sees("PgDn for more")
        for word in "/ai /grant /revoke /drive /ask /approve /kick /save /load /quit ctrl-] ctrl-\\".split():
            assert word in small.screen.text()
        small.type("\x1b[6~")
        await small.sees("/retry(.|\n)*ctrl-o(.|\n)*any key")


async def test_a_window_that_is_not_read_is_sent_nothing_and_then_catches_up(opened):
    async with opened() as (room, olga, _, wim):
        wim.congested, before = True, wim.received
        olga.type("\x1dseq 1000000000\r")
        await olga.sees(r"^\d{6} ")
        olga.type("\x03")
        await olga.sees(r"# +│")
        olga.enter("echo $((6*7))")
        await olga.sees("^42 ")
        assert wim.received == before
        wim.congested = False
        room.repaint()
        await wim.sees("^42 ")
