"""A room in this process, on a real sandbox, with a scripted model."""

import asyncio
import json
import re
from contextlib import asynccontextmanager, nullcontext, suppress

import pytest

from harness.agent import journal
from harness.agent.settings import RunSettings
from harness.models import ModelError, Turn
from harness.room import export
from harness.room.ai import AiSetup
from harness.room.emulator import Emulator
from harness.room.journal import ACTS, read_journal
from harness.room.room import Room
from sandbox import Sandbox
from tests.support.scripted import Scripted, call, shell
from tests.support.waiting import eventually


class Person:
    def __init__(self, room, name):
        self.screen = Emulator(160, 50)
        self.congested = False
        self.silent = False
        self._room = room
        self.received = 0
        self.farewell = None
        self.window = room.join(name, self, (160, 50))

    def send(self, picture):
        self.received += len(picture)
        self.screen.feed(picture.encode())

    async def check(self, seconds):
        if self.silent:
            self._room.leave(self.window)

    def end(self, farewell):
        self.farewell = farewell

    def type(self, text):
        self.window.receive(text.encode())
        return self.window.view.notice

    def enter(self, line):
        return self.type(f"{line}\r")

    async def sees(self, pattern):
        await eventually(lambda: re.search(pattern, self.screen.text(), re.M), self.screen.text)


@pytest.fixture
def opened(tmp_path):
    @asynccontextmanager
    async def opened(model=None, approve=False):
        setup = AiSetup(lambda: nullcontext(model), RunSettings(strategy="tools"), approve)
        async with Sandbox.start() as box:
            room = Room("demo", "olga", box, tmp_path, setup)
            room.invites.issue(["dee", "wim"], 0, 1e12)
            async with room.running():
                people = [Person(room, name) for name in ("olga", "dee", "wim")]
                # Until then keys wait, and a revoke would drop them.
                await eventually(lambda: box.terminal._keyboard._new_size is None)
                yield room, *people

    return opened


def acts(folder):
    return [entry[1:] for entry in read_journal(folder / ACTS)]


def prompts(model):
    return "\n".join(message.text for request in model.requests for message in request.messages)


async def files(room):
    return (await room.box.check("ls")).output.split()


async def test_rights_hold_for_every_command_and_every_byte(opened):
    async with opened() as (room, olga, dee, wim):
        olga.enter("/grant DEE")
        for guest in (dee, wim):
            for line in "/grant wim,/revoke dee,/approve,/reject,/kick wim,/save,/load,/close".split(","):
                assert guest.enter(line).startswith("Only the owner can")
        wim.type("\x1c")
        assert room.members["dee"].drives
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
        assert not room.members["dee"].drives
        olga.enter("/etc/passwd is the file")
        await dee.sees("olga: /etc/passwd is the file")
        assert not re.search("line 10|xxx|nope|Slow", dee.screen.text())
        wim.enter("/quit")
        assert "Slow down" in Person(room, "wim").enter("again")
        for n in range(80):
            olga.enter(f"filler {n}")
        await dee.sees("filler 79")
        dee.type("\x0f\x1b[5~\x1b[5~")
        await dee.sees("wim: line 0")


async def test_without_drive_on_both_sides_the_ai_only_advises(opened):
    model = Scripted(Turn(text="Try `ls`.\n```bash\ntouch fenced\n```", calls=shell("touch called").calls))
    async with opened(model) as (room, olga, _, wim):
        olga.enter("/ai make a file")
        wim.enter("/ai make one for me")
        olga.enter("/grant all")
        await eventually(lambda: wim.screen.text().count("ai: Try `ls`.") == 2)
        assert [request.tools for request in model.requests] == [(), ()]
        assert await files(room) == []
        assert not journal.runs_dir().exists()


async def test_an_acting_ai_hears_only_the_last_words_of_those_with_drive(opened):
    model = Scripted("ADVICE for a watcher")
    async with opened(model) as (_, olga, dee, wim):
        olga.enter("TOO OLD")
        dee.enter("BEFORE the grant")
        olga.enter("/grant ai dee wim")
        for line in ("one", "two", "three"):
            dee.enter(line)
        wim.enter("SINCE REVOKED")
        olga.enter("/revoke wim")
        wim.enter("WATCHER says")
        wim.enter("/ai WATCHER asks")
        await olga.sees("ADVICE")
        model.requests.clear()
        model.replies = (shell("pwd"), "DONE: there")
        dee.type("\x1dcd /usr/share\r\x1d")
        dee.enter("/ai where are we")
        await wim.sees("AI #1 claimed")
        assert re.findall(r"dee: (\w+)", model.requests[0].messages[-1].text) == ["one", "two", "three"]
        assert not re.search("TOO OLD|BEFORE|REVOKED|WATCHER|ADVICE", prompts(model))
        (run,) = journal.runs_dir().iterdir()
        history = journal.read(run).history
        assert (history.started.shell.cwd, history.outcome.commands[0].output) == (
            "/usr/share",
            "/usr/share\n",
        )


async def test_the_ai_waits_for_a_half_written_line_and_further_tasks_queue(opened):
    typed = asyncio.Event()

    async def after_a_person_began(request):
        await typed.wait()
        return shell("touch first")

    model = Scripted(after_a_person_began, "DONE: one", "I will think", shell("touch second"), "DONE: two")
    async with opened(model) as (room, olga, dee, wim):
        olga.enter("/grant ai dee")
        olga.enter("/ai first")
        olga.enter("/ai second")
        await wim.sees(r"AI #1 thinking 1/8 \+1 queued")
        dee.type("\x1dtouch mi")
        typed.set()
        await wim.sees("ai is waiting")
        await wim.sees("AI #1 waiting for the prompt")
        assert await files(room) == []
        dee.enter("ne")
        await wim.sees("AI #2 claimed")
        await wim.sees("ai was nudged")
        assert await files(room) == ["first", "mine", "second"]


@pytest.mark.parametrize("how", ["/revoke dee\r", "\x1c", "/kick dee\r", "/ai stop\r"])
async def test_whatever_ends_a_task_ends_its_command_and_the_queue(opened, how):
    # A fork has no terminal, so the damage guard is not kept waiting.
    model = Scripted(shell("[ -t 0 ] || exit; echo go$((1+1)); sleep 100; touch late"))
    async with opened(model) as (room, olga, dee, wim):
        olga.enter("/grant ai dee")
        dee.enter("/ai first")
        dee.enter("/ai second")
        await wim.sees("^go2")
        assert "only your own" in wim.enter("/ai stop")
        assert "held off" in dee.type("\x1dtouch typed\r")
        olga.type(how)
        await wim.sees("AI #1 stopped: cancelled │")
        assert (await room.box.check("pgrep sleep; ls")).output == ""
        assert len(model.requests) == 1


async def test_a_revoke_while_the_model_thinks_ends_its_waiting_program_and_runs_nothing_more(opened):
    async def deaf_to_cancelling(request):
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        return shell("touch late")

    model = Scripted(shell("head -1"), deaf_to_cancelling)
    async with opened(model) as (room, olga, *_):
        olga.enter("/grant ai")
        olga.enter("/ai read")
        await eventually(lambda: len(model.requests) == 2)
        olga.enter("/revoke ai")
        await olga.sees("AI #1 stopped: cancelled")
        assert (await room.box.check("pgrep head; ls")).output == ""


async def test_only_the_owner_approves_and_sees_the_whole_call(opened, tmp_path):
    write = Turn(calls=(call("write_file", "w", path="note", content="first line\nlast line\n"),))
    model = Scripted(shell("touch no; rm /etc/passwd"), write, "DONE: written")
    async with opened(model, approve=True) as (room, olga, dee, _):
        assert "not waiting" in olga.enter("/approve")
        olga.enter("/grant all")
        dee.enter("/ai write")
        await olga.sees("In a copy it deletes /etc/passwd; adds /root/no")
        await olga.sees("Damage: /etc/passwd would be deleted.")
        dee.enter("/approve")
        olga.enter("/reject use a note")
        await olga.sees("last line")
        assert await files(room) == []
        olga.enter("/approve")
        await dee.sees("AI #1 claimed")
        assert await files(room) == ["note"]
    assert "use a note" in prompts(model)
    assert ("olga", "rejected", "touch no; rm /etc/passwd") in acts(tmp_path)
    assert ("olga", "approved", "write note (2 lines)\nfirst line\nlast line") in acts(tmp_path)


async def test_a_model_that_fails_in_mid_run_leaves_the_next_task_possible(opened):
    model = Scripted(ModelError("The server went away."), shell("true"), "DONE: back")
    async with opened(model) as (_, olga, *_):
        olga.enter("/grant ai")
        olga.enter("/ai one")
        await olga.sees("AI #1 stopped: model_error")
        olga.enter("/ai two")
        await olga.sees("AI #2 claimed")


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
        room.painter.refresh()
        await wim.sees("^42 ")


async def test_the_journal_tells_who_typed_what_but_no_password(opened, tmp_path):
    async with opened() as (_, olga, dee, wim):
        olga.enter("/grant dee")
        wim.enter("<img src=x> ![a](b) `c`")
        dee.type("\x1dread -rsp Pass$((1+1)): p; echo; echo ${#p} `true`; printf '\\e]52;c;aGk=\\a'\r")
        await dee.sees("^Pass2:")
        dee.enter("hunter2")
        await dee.sees("^7 ")
    typed = [(who, text) for who, act, text in acts(tmp_path) if act == "typed"]
    assert [(who, "read -rsp" in text) for who, text in typed] == [("dee", True)]
    assert ("olga", "granted drive to", "dee") in acts(tmp_path)
    assert not any("hunter" in file.read_text() for file in tmp_path.iterdir())

    with (tmp_path / "screen.jsonl").open("a") as torn:
        torn.write('{"time": 1')
    header, *events = map(json.loads, export.cast("demo", tmp_path))
    assert (header["version"], header["width"], header["height"]) == (2, 160, 50)
    assert [event[0] for event in events] == sorted(event[0] for event in events)
    player = Emulator(160, 50)
    for _, kind, picture in events:
        assert kind == "o"
        assert "\x1b]" not in picture
        player.feed(picture.encode())
    assert re.search("^7 ", player.text(), re.M)

    markdown = "\n".join(export.transcript("demo", tmp_path))
    assert r"**wim**: \<img src=x\> !\[a\](b) \`c\`" in markdown
    assert re.search(r"\*\*dee\*\* typed `` .*read -rsp.* ``$", markdown, re.M)


async def test_a_password_that_is_cut_off_goes_neither_to_the_chat_nor_to_the_shell(opened, tmp_path):
    async with opened() as (room, olga, dee, wim):
        olga.enter("/grant dee wim")
        dee.type("\x1dread -rsp Pass$((1+1)): p\r")
        await dee.sees("^Pass2:")
        dee.type("hun")
        olga.enter("/revoke dee")
        dee.type("ter")
        await dee.sees("keys: off")
        dee.type("2\rback in the chat\r")
        wim.type("\x1dsword")
        olga.type("\x1d\x03")
        assert "cut off" in wim.enter("fish")
        await eventually(lambda: not room.box.terminal.person_is_busy)
        wim.enter("echo $((6*7))")
        await olga.sees("^42 ")
    assert ("dee", "said", "back in the chat") in acts(tmp_path)
    assert not any(re.search("ter2|fish", file.read_text()) for file in tmp_path.iterdir())


async def test_a_long_paste_arrives_whole_but_never_outlasts_a_revoke_or_blocks_ctrl_c(opened):
    def paste(count):
        return "\x1b[200~" + "".join(f"touch late{n:05}\r" for n in range(count)) + "\x1b[201~"

    async with opened() as (room, olga, dee, _):
        olga.enter("/grant dee")
        dee.type("\x1decho go$((1+1)); wc -l; echo go$((1+2)); sleep 100\r")
        await dee.sees("^go2")
        dee.type(f"{paste(500)}\x04")
        await dee.sees("^500 .*\ngo3")
        dee.type(paste(20_000))
        await dee.sees("late00063")
        olga.enter("/revoke dee")
        olga.type("\x1d\x03")
        await eventually(lambda: not room.box.terminal.person_is_busy)
        assert (await room.box.check("pgrep sleep; ls")).output == ""


async def test_however_a_driver_goes_nothing_of_their_unfinished_command_runs(opened, tmp_path):
    async with opened() as (room, olga, dee, wim):

        def fall_silent():
            dee.silent = True

        def cleared():
            return [text for _, act, text in acts(tmp_path) if act == "cleared"]

        cases = [
            ("touch half ", lambda: dee.type("\x1d/quit\r")),
            ("touch half ", lambda: olga.enter("/revoke dee")),
            ("touch half \x01", lambda: olga.type("\x1c")),
            ("touch half \\\r", fall_silent),
            ("for x in 1; do touch half\rtouch more ", lambda: olga.enter("/revoke dee")),
            ("\x1b[200~touch half\r\x1b[201~", lambda: olga.enter("/revoke dee")),
            ("touch half \x12", lambda: olga.enter("/revoke dee")),
            ("touch half \x16", lambda: olga.enter("/revoke dee")),
            ("touch half ", lambda: olga.enter("/kick dee")),
        ]
        for count, (keys, go) in enumerate(cases, 1):
            room.leave(dee.window)
            dee = Person(room, "dee")
            olga.enter("/grant dee")
            dee.type(f"\x1d{keys}")
            go()
            await eventually(lambda: not room.box.terminal.person_is_busy, room.shared.screen.text)
            assert cleared() == ["the line that dee left unfinished"] * count, room.shared.screen.text()
        olga.enter("/grant wim")
        olga.type("\x1dtouch owner ")
        room.leave(olga.window)
        wim.type("\x1dtouch whole; echo files: $(ls)\r")
        await wim.sees("^files: whole ")


async def test_clearing_a_line_spares_programs_and_the_lines_of_others(opened):
    async with opened() as (room, olga, dee, wim):

        def revoke_dee_after(keys):
            olga.enter("/grant dee")
            dee.type(f"\x1d{keys}")
            olga.enter("/revoke dee")

        olga.enter("/grant wim")
        revoke_dee_after("read -rsp Pass$((1+1)): p; echo; echo got $p\r")
        await wim.sees("^Pass2:")
        revoke_dee_after("hunt")
        wim.type("\x1dmine\r")
        await wim.sees("^got mine ")

        wim.enter("python3 -q")
        await wim.sees("^>>>")
        revoke_dee_after("1000 + \x01")
        wim.enter("6 * 7")
        await wim.sees("^42 ")
        wim.type("\x04")
        await eventually(lambda: not room.box.terminal.person_is_busy)

        revoke_dee_after("until [ -e go ]; do sleep 0.1; done; rm go; touch went\rtouch ahead ")
        await eventually(lambda: room.chat.newest.text.startswith("cleared"))
        await room.box.check("touch go")
        await eventually(lambda: not room.box.terminal.person_is_busy)
        wim.type("touch k")
        revoke_dee_after("")
        wim.enter("ept; echo files: $(ls)")
        await wim.sees("^files: kept went ")


async def test_a_shared_line_goes_whole_with_one_of_its_typists_and_its_rest_does_not_run(opened):
    async with opened() as (_, olga, dee, wim):
        olga.enter("/grant dee wim")
        dee.type("\x1dtouch dee; ")
        wim.type("\x1decho never ")
        await wim.sees("echo never")
        dee.silent = True
        wim.enter("touch rest")
        await wim.sees("room cleared the line that dee")
        wim.enter("echo files: $(ls) end")
        await wim.sees("^files: end ")


async def test_a_line_typed_ahead_of_a_chatty_program_is_recorded_whole(opened, tmp_path):
    async with opened() as (room, olga, *_):
        olga.type("\x1duntil [ -e go ]; do echo tick; sleep 0.05; done\r")
        await olga.sees("^tick")
        olga.type("echo to")
        await olga.sees("^echo totick")
        olga.enter("rn")
        await room.box.check("touch /root/go")
        await olga.sees("^torn ")
    assert [text for _, act, text in acts(tmp_path) if act == "typed"][-1].endswith("# echo torn")


async def test_every_line_of_a_long_paste_is_recorded(opened, tmp_path):
    lines = [f"line {n}" for n in range(600)]
    async with opened() as (_, olga, *_):
        olga.type("\x1decho go$((1+1)); wc -l\r")
        await olga.sees("^go2")
        olga.type("\x1b[200~" + "\r".join(lines) + "\r\x1b[201~\x04")
        await olga.sees("^600 ")
    assert [text for _, act, text in acts(tmp_path) if act == "typed"][1:] == lines
