"""What the model is told of its earlier attempts."""

import pytest

from tests.support.attempts import CLAIMED, attempt
from tests.support.boxes import emptied_box, shared_box  # noqa: F401  (the box)

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_a_failed_attempt_is_shown_to_the_model_with_a_hint(box):
    played = await attempt(
        box, "printf 'echo 5' > go; chmod +x go", "xyzzy", "answer", bash=["go", "go", "./go"]
    )
    repair = next(one for one in played.requests if "went wrong" in one.messages[-1].text)
    shown, advice = repair.messages[-2:]
    assert (shown.text, played.commands) == ("```bash\ngo\n```", ["./go"]) and "put ./ before" in advice.text


async def test_what_an_attempt_only_read_is_shown_to_the_next(box):
    setup = "seq 500 > notes; echo 'make the file ready' >> notes"
    played = await attempt(box, setup, "do as told", "change", bash=["tail -1 notes", "touch ready"])
    assert played.commands == ["touch ready"]
    assert "$ tail -1 notes\nmake the file ready" in played.requests[2].messages[-1].text


async def test_a_python_list_is_sent_back_to_be_printed_as_lines(box):
    python = ["print(['ann', 'bo'])", "print('ann\\nbo')"]
    played = await attempt(box, "", "who?", "answer", bash="printf 'ann\\nbo\\n'", python=python)
    assert (played.ending, played.outcome.summary) == (CLAIMED, "ann\nbo")
    assert "one plain item a line" in played.requests[-1].messages[-1].text


async def test_the_model_is_shown_the_line_of_python_that_failed(box):
    played = await attempt(box, "", "xyzzy", "answer", python=["a = 1\nprint(a + b)", "print(1)"])
    assert any("It happened in: print(a + b)" in one.messages[-1].text for one in played.requests)


async def test_a_file_that_was_looked_for_in_the_wrong_folder_is_pointed_out(box):
    played = await attempt(box, "mkdir d; echo 5 > d/n.txt", "xyzzy", "answer", bash="cat n.txt")
    assert any("the path is: d/n.txt" in request.messages[-1].text for request in played.requests)


async def test_the_model_is_told_to_make_a_folder_that_the_request_names(box):
    python = "open('cards/a', 'w')"
    played = await attempt(box, "", "write a card into cards", "change", python=python)
    assert any("The folder cards is not there yet" in one.messages[-1].text for one in played.requests)


async def test_a_program_that_fails_under_python_is_quoted_in_its_own_words(box):
    python = "import subprocess\nsubprocess.run(['cat', 'nowhere'], check=True)"
    played = await attempt(box, "", "xyzzy", "answer", python=python)
    assert played.of("rehearsed")[0].objection == "cat: nowhere: No such file or directory"


@pytest.mark.parametrize(("setup", "kind"), [("mkdir 'old maps'", "change"), ("", "answer")])
async def test_the_model_is_not_told_to_make_a_folder_that_is_there_or_is_only_read(box, setup, kind):
    played = await attempt(box, setup, "xyzzy in old maps", kind, python="open('old maps/a')")
    told = [one.messages[-1].text for one in played.requests if "That went wrong" in one.messages[-1].text]
    assert told and "not there yet" not in "".join(told)
