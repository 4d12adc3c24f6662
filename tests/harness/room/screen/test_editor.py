"""The chat's input line."""

import pytest

from harness.room.screen.editor import Editor


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        (["backspace"], "one two thre|"),
        (["word-left", "word-left", "delete"], "one |wo three"),
        (["erase-word", "home", "ctrl-y"], "three|one two "),
        (["home", "word-right", "ctrl-k"], "one|"),
        (["left", "ctrl-u"], "|e"),
        (["up"], "second|"),
        (["up", "up", "up"], "first|"),
        (["up", "down"], "one two three|"),
    ],
)
def test_editing_keys(keys, text):
    editor = Editor()
    for line in ("first", "second"):
        editor.insert(line)
        editor.take()
    editor.insert("one two three")
    for key in keys:
        editor.press(key)
    assert f"{editor.text[: editor.cursor]}|{editor.text[editor.cursor :]}" == text


def test_completion_goes_as_far_as_is_certain():
    editor = Editor()
    editor.insert("/grant b")
    assert editor.complete(["bob", "bonnie", "ai"]) == ["bob", "bonnie"]
    editor.insert("n")
    editor.complete(["bob", "bonnie"])
    assert editor.text == "/grant bonnie "
