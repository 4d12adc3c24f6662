"""Coming back, and what a room's holder can add to it. People here have emulators of their own."""

import asyncio

import pytest

from harness.room import limits
from harness.room.core.chat import ChatLine
from harness.room.core.setup import RoomSetup
from harness.room.core.slash_command import SlashCommand
from harness.room.errors import RoomError
from harness.room.terminal.commands import FinishedCommand
from harness.room.terminal.emulator import Emulator
from sandbox import Sandbox
from tests.support.people import Person, StreamViewer, open_room, until_resized
from tests.support.waiting import eventually


async def test_a_dropped_guest_comes_back_with_drive_unless_it_was_taken_meanwhile(tmp_path, monkeypatch):
    async with open_room(tmp_path) as room:
        olga = StreamViewer(room, "olga")

        def returns_with_drive(meanwhile):
            room.invites.issue(["dee"], 0, 1e12)
            dee = StreamViewer(room, "dee").presence
            olga.presence.say("/grant dee")
            meanwhile(dee)
            dee.leave()
            with pytest.raises(RoomError, match="no longer"):
                dee.type(b"x")
            back = StreamViewer(room, "dee").presence
            drives = back.member.drives
            back.say("/quit")
            return drives

        def after_a_drop(act):
            return lambda dee: (dee.leave(), act())

        assert returns_with_drive(lambda dee: None)
        assert olga.chat().count("dee joined") == olga.chat().count("dee left") == 1
        assert not returns_with_drive(lambda dee: dee.say("/quit"))
        for line in ("/revoke dee", "/revoke all", "/kick dee"):
            assert not returns_with_drive(after_a_drop(lambda line=line: olga.presence.say(line)))
        assert not returns_with_drive(after_a_drop(lambda: olga.presence.type(b"\x1c")))
        assert not returns_with_drive(after_a_drop(lambda: room.invite(["DEE"], 60)))

        monkeypatch.setattr(limits, "REJOIN_SECONDS", 0)
        wim = StreamViewer(room, "wim").presence
        olga.presence.say("/grant wim")
        wim.leave()
        assert [each.name for each in olga.presence.state().members if each.away] == ["wim"]
        await eventually(lambda: "wim" not in room.roster.members)
    assert olga.farewell.reason == "closed"


async def test_a_room_of_one_student_with_commands_lines_and_screens_of_its_host(tmp_path):
    async def hint(invocation):
        await asyncio.sleep(0)
        if invocation.args:
            raise RoomError("no such goal")
        return f"try du, {invocation.member.name}"

    ran = []
    commands = {"/hint": SlashCommand("nothing", hint, "/hint", "take a hint"), "/save": None, "/diff": None}
    setup = RoomSetup(drivers={"dee"}, commands=commands, on_command=ran.append)
    async with open_room(tmp_path, setup=setup) as room:
        dee, olga, wim = (
            await Person.join(room, "dee"),
            StreamViewer(room, "olga", (40, 9)),
            StreamViewer(room, "wim"),
        )
        await until_resized(room)
        assert (room.shared.screen.size, room.last_key_at) == ((106, 47), None)
        dee.enter("(exit 3) # " + "x" * 120)
        dialogues = (("for x in 1; do", "^>", "false; done"), ("read -sp pin: p", "^pin:", "hunter2"))
        for count, (line, prompt, answer) in enumerate(dialogues, 1):
            await eventually(lambda count=count: len(ran) == count)
            dee.enter(line)
            await wim.sees(prompt)  # an Enter that is typed ahead of `read` stays a carriage return
            dee.enter(answer)
        await eventually(lambda: len(ran) == 3)
        await room.box.run("true")
        assert ran[:2] == [
            FinishedCommand("dee", "(exit 3) # " + "x" * 120, 3),
            FinishedCommand("dee", "for x in 1; do\nfalse; done", 1),
        ]
        assert ran[2:] == [FinishedCommand("dee", "read -sp pin: p", 0), FinishedCommand("ai", "true", 0)]
        assert room.last_key_at

        for line in ("/hint", "/hint 9"):
            wim.presence.say(line)
        room.chat.post(ChatLine("said", "tutor", "psst", to="dee"))
        for words in ("try du, wim", "no such goal"):
            await wim.hears(words)
        await dee.sees("tutor → you: psst")
        assert not any(words in olga.chat() for words in ("try du", "no such goal", "psst"))
        assert [olga.presence.may(name) for name in ("/hint", "/save", "/load")] == [True, False, True]
        with pytest.raises(RoomError, match="does not offer"):
            await olga.presence.diff()

        other = Emulator(30, 4)
        other.feed(b"from next door")
        room.show(other, "bob's terminal")
        await wim.sees("from next door")
        await dee.sees("from next door(.|\n)*showing bob's terminal")
        assert "held off" in dee.type("x")
        room.show(None)

        async with Sandbox.start() as second:
            await room.replace_box(lambda: asyncio.sleep(0, second))
            await second.write_file("there", b"")
            dee.enter("echo files: $(ls)")
            await wim.sees("^files: there")

            olga.presence.say("/revoke dee")
            dee.presence.leave()
            assert not StreamViewer(room, "dee").presence.member.drives
