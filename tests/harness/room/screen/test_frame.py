"""What windows are sent, checked by playing it into a second emulator."""

import re

from hypothesis import given, settings
from hypothesis import strategies as st

from harness.room.core.chat import Chat, ChatLine
from harness.room.core.members.rights import Member
from harness.room.core.state import AiState, Approval, RoomState
from harness.room.screen.frame import Scene, compose, update
from harness.room.screen.layout import arrange, terminal_size, window_for
from harness.room.screen.view import View
from harness.room.terminal.emulator import Emulator

OWNER = Member("olga", "owner")
# Colours, cursor moves, clearing, and three modes: all that a window may ever be sent.
ALLOWED = re.compile(r"\x1b\[(?:[0-9;]*[mHG]|2J|\?(?:1|7|25)[hl])")
NASTY = (
    "\x1b]52;c;aGk=\x07 \x1b]0;title\x1b\\ \x1b]8;;file:///x\x07 \x1b]4;1;#00ff00\x07 \x1bP+q\x1b\\"
    " \x1b_Ga=q\x1b\\ \x9d0;title\x9c \x1b[21t \x1b[?1049h \x1b[?1049l \x1b[?40h\x1b[?3h \x1b[44m\x1b[K"
    " \x1b[1;38;2;1;2;3m \x1b[9;70H \x1bc \x1b[3J \x1b[2L \x1b[S 漢 👩\u200d💻 e\u0301 \u202e \r\n \x1b "
    + "x"
    * 50
).split(" ")


def scene(screen, *lines, members=(OWNER,), status="AI idle", question=None, **more):
    chat = Chat(lambda *_: None, lambda: None)
    for line in lines:
        chat.post(line)
    approval = question and Approval("ai", "", question)
    return Scene(RoomState("demo", "olga", members, AiState(status), approval, **more), screen, chat)


def seen(scene, view):
    window = Emulator(*view.size)
    window.feed(update(None, compose(scene, view, OWNER)).encode())
    return [row.text() for row in window.rows(0, view.size[1])]


SIZES = st.tuples(st.integers(1, 160), st.integers(1, 50))


@settings(max_examples=100)
@given(st.lists(st.sampled_from(NASTY)).map("".join), SIZES, SIZES, st.sampled_from(["room", "chat", "help"]))
def test_no_sequence_from_container_or_chat_reaches_a_window(text, owners, size, page):
    screen = Emulator(*terminal_size(owners))
    screen.feed(text.encode())
    view = View(size, notice=text, page=page)
    view.editor.insert(text)
    view.scroll(screen, -1)
    members = (
        OWNER,
        *(Member(f"漢{'x' * n}", "guest", granted=n % 2 == 1, asking=n == 4) for n in range(22)),
    )
    frame = compose(
        scene(screen, ChatLine("said", "x" * 24, text), members=members, pinned=text, showing=text),
        view,
        OWNER,
    )
    assert len(frame.rows) == size[1]
    assert not re.search(r"[\x00-\x1f\x7f-\x9f\u202e]", ALLOWED.sub("", update(None, frame)))


@settings(max_examples=40)
@given(st.lists(st.lists(st.sampled_from(NASTY), max_size=5).map("".join), max_size=8))
def test_sending_only_changes_ends_in_the_same_picture_as_drawing_anew(outputs):
    screen, fresh, window = Emulator(80, 27), Emulator(80, 27), Emulator(130, 30)
    view, old = View((130, 30)), None
    for output in ["", *outputs]:
        for emulator in (screen, fresh):
            emulator.feed(output.encode())
        new = compose(scene(screen), view, OWNER)
        window.feed(update(old, new).encode())
        old = new
    assert [row.text() for row in window.rows(0, 30)] == seen(scene(fresh), View((130, 30)))


@given(st.tuples(st.integers(30, 500), st.integers(10, 200)))
def test_the_owner_always_sees_the_whole_terminal(window):
    assert arrange(window, terminal_size(window)).pane == terminal_size(window)


def test_colours_wide_characters_and_erased_backgrounds_survive():
    screen = Emulator(10, 2)
    screen.feed("\x1b[1;91m漢\x1b[0;38;5;200ma\x1b[0m\r\n\x1b[48;2;1;2;3m\x1b[K".encode())
    first, second = (row.draw(0, 10) for row in screen.rows(0, 2))
    assert first == "\x1b[0;1;91m漢\x1b[0;38;5;200ma\x1b[0m       "
    assert second == "\x1b[0;48;2;1;2;3m          \x1b[0m"


def test_a_smaller_window_sees_a_marked_crop_that_follows_the_cursor():
    screen = Emulator(120, 40)
    screen.feed(b"\r\n" * 38 + b"a" * 78 + "漢字".encode() + b"end\r\n$ ")
    view = View((80, 24))
    rows = seen(scene(screen), view)
    assert rows[13:15] == ["a" * 78 + " ›", "$"]
    assert "cropped from 120x40" in rows[15]
    view.pan(screen, 1)
    assert seen(scene(screen), view)[13] == "‹" + "a" * 57 + "漢字end"


def test_a_small_window_sees_the_top_of_a_display_that_hides_its_cursor():
    screen = Emulator(80, 40)
    screen.feed(b"\x1b[?1h\x1b[?25lload average\x1b[40H")
    assert seen(scene(screen), View((80, 24)))[0] == "load average"


def test_a_scrolled_view_stays_put_while_output_comes():
    screen, view = Emulator(80, 15), View((80, 24))
    screen.feed(b"".join(b"line %d\r\n" % n for n in range(100)))
    view.scroll(screen, -1)
    screen.feed(b"more\r\n" * 500)
    assert seen(scene(screen), view)[0] == "line 72"
    view.go_live()
    assert seen(scene(screen), view)[0] == "more"


def test_a_flood_does_not_grow_the_scrollback_past_its_limit():
    screen = Emulator(80, 15)
    screen.feed(b"y\r\n" * 200_000)
    assert 9000 < screen.history < 11_000


def test_at_80_columns_the_longest_outcome_and_a_full_roster_still_fit():
    members = (OWNER, Member("dee", "guest", granted=True), *(Member(f"s{n}", "guest") for n in range(50)))
    status = "AI #100 stopped: last_command_failed"
    rows = seen(scene(Emulator(80, 15), members=members, status=status), View((80, 24)))
    assert rows[-1].startswith(f" {status} │ keys: chat │")
    names, more = re.fullmatch(r"─ owner olga ─ driving dee ─ watching (.*) \+(\d+) ?─*", rows[15]).groups()
    assert len(names.split()) + int(more) == 50


def test_chat_cannot_push_a_call_that_awaits_approval_off_the_owners_screen():
    call = ChatLine("question", "ai", "asks olga to /approve or /reject:\nrm -r notes")
    noise = [ChatLine("said", "wim", "x\n" * 19 + "ls")] * 3
    rows = seen(scene(Emulator(80, 15), call, *noise, question=call), View((80, 24)))
    assert rows[19:22] == ["   ls", " ai asks olga to /approve or /reject:", "   rm -r notes"]


@given(st.tuples(st.integers(20, 500), st.integers(4, 200)))
def test_the_recording_shows_the_whole_terminal(terminal):
    pane = arrange(window_for(terminal), terminal).pane
    assert pane[0] >= terminal[0] and pane[1] >= terminal[1]


def test_a_pinned_line_stays_and_a_private_line_is_for_its_reader_only():
    lines = [ChatLine("said", "wim", "noise")] * 9 + [
        ChatLine("said", "tutor", to, to=to) for to in ("olga", "wim")
    ]
    rows = seen(scene(Emulator(80, 15), *lines, pinned="Break at ten", status="2/5 goals"), View((80, 24)))
    assert (rows[16], rows[20:22]) == (" » Break at ten", [" wim: noise", " tutor → you: olga"])
    assert rows[23].startswith(" 2/5 goals │")
