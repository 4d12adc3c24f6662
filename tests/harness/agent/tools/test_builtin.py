from harness.models import Turn
from tests.support.runs import play
from tests.support.scripted import call, shell


def use(name, **arguments):
    return Turn(calls=(call(name, "c", **arguments),))


async def test_file_tools_follow_the_shell_and_keep_text_as_text(box):
    name, text = "it's $(a) b.txt", "żółć `x` $HOME\n"
    played = await play(
        box,
        shell("mkdir sub; cd sub"),
        use("write_file", path=name, content=text),
        use("edit_file", path=name, old="`x`", new="\\1"),
        use("read_file", path=name),
        "DONE",
    )
    assert played.heard() == "żółć \\1 $HOME\n"
    assert await box.read_file(f"/root/sub/{name}") == "żółć \\1 $HOME\n".encode()


async def test_an_edit_must_match_exactly_once(box):
    await box.write_file("f", b"a\na\n")
    edits = use("edit_file", path="f", old="a", new="b"), use("edit_file", path="f", old="z", new="b")
    played = await play(box, *edits, "DONE")
    assert "occurs 2 times" in played.heard(1) and "not in f" in played.heard(2)
    assert await box.read_file("f") == b"a\na\n"
    assert played.ending == ("stopped", "last_command_failed")


async def test_an_edit_keeps_line_ends_and_foreign_bytes(box):
    await box.write_file("f", b"\xef\xbb\xbfone\r\ntwo\r\ncaf\xe9\r\n")
    await play(box, use("edit_file", path="f", old="one\ntwo", new="1\n2"), "DONE")
    assert await box.read_file("f") == b"\xef\xbb\xbf1\r\n2\r\ncaf\xe9\r\n"


async def test_the_file_tools_keep_a_file_of_one_kind_or_say_why_not(box):
    await box.write_file("latin", b"caf\xe9\nthe\n")
    await box.write_file("wide", "one\r\n".encode("utf-16"))
    played = await play(
        box,
        use("edit_file", path="latin", old="the", new="thé"),
        use("write_file", path="wide", content="é\ntwo\n"),
        use("read_file", path="wide"),
        "DONE",
    )
    assert "iconv" in played.heard(1) and "keeps its encoding" in played.heard(2) and "é" in played.heard(3)
    assert await box.read_file("latin") == b"caf\xe9\nthe\n"
    assert await box.read_file("wide") == "é\r\ntwo\r\n".encode("utf-16")


async def test_unreadable_files_are_explained(box):
    played = await play(box, use("read_file", path="absent"), use("read_file", path="/bin/ls"), "DONE")
    assert "absent" in played.heard(1) and "binary" in played.heard(2)


async def test_the_model_answers_a_program_that_asks_three_times(box):
    await box.run("touch a b c")
    yes = use("send_input", text="y")
    played = await play(box, shell("rm -i a b c"), yes, yes, yes, "DONE")
    assert "waiting for input" in played.heard(1)
    assert played.ending == ("claimed", None)
    assert [(one.command, one.exit_code) for one in played.outcome.commands] == [("rm -i a b c", 0)]
    assert (await box.run("ls")).output.strip() == ""


async def test_an_answer_too_long_for_the_terminal_is_refused_and_the_program_still_waits(box):
    answers = use("send_input", text="x" * 6000), use("send_input", text="abc")
    played = await play(box, shell("head -n 1 > got"), *answers, "DONE")
    assert "Nothing was typed" in played.heard(2) and "< FILE" in played.heard(2)
    assert (played.ending, await box.read_file("got")) == (("claimed", None), b"abc\n")


async def test_input_is_never_typed_at_the_prompt(box):
    played = await play(box, use("send_input", text="touch typed"), "DONE")
    assert "No program is waiting" in played.heard(1)
    assert (await box.run("ls")).output.strip() == ""


async def test_a_slow_command_is_stopped_and_the_model_is_told(box):
    played = await play(box, shell("echo partly; sleep 500"), shell("true"), "DONE", command_timeout=1.5)
    assert "partly" in played.heard(1) and "timed out after 1.5 s" in played.heard(1)
    assert played.ending == ("claimed", None)
