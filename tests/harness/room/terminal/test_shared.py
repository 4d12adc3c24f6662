"""Lines that several people type, or that someone leaves unfinished."""

import re

from tests.support.people import Person, acts
from tests.support.waiting import eventually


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
            dee.presence.leave()
            dee = await Person.join(room, "dee")
            olga.enter("/grant dee")
            dee.type(f"\x1d{keys}")
            go()
            await eventually(lambda: not room.box.terminal.person_is_busy, room.shared.screen.text)
            assert cleared() == ["the line that dee left unfinished"] * count, room.shared.screen.text()
        olga.enter("/grant wim")
        olga.type("\x1dtouch owner ")
        olga.presence.leave()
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
        await eventually(lambda: olga.presence.chat()[-1].text.startswith("cleared"))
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
