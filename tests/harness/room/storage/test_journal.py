"""What a room's journal has of what people typed."""

import json
import re

from harness.room.export.cast import cast
from harness.room.export.transcript import transcript
from harness.room.terminal.emulator import Emulator
from tests.support.people import acts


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
    header, *events = map(json.loads, cast("demo", tmp_path))
    assert (header["version"], header["width"], header["height"]) == (2, 160, 50)
    assert [event[0] for event in events] == sorted(event[0] for event in events)
    player = Emulator(160, 50)
    for _, kind, picture in events:
        assert kind == "o"
        assert "\x1b]" not in picture
        player.feed(picture.encode())
    assert re.search("^7 ", player.text(), re.M)

    markdown = "\n".join(transcript("demo", tmp_path))
    assert r"**wim**: \<img src=x\> !\[a\](b) \`c\`" in markdown
    assert re.search(r"\*\*dee\*\* typed `` .*read -rsp.* ``$", markdown, re.M)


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
