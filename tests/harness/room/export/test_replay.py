"""The exported page, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

from harness.room.core.chat import Chat
from harness.room.core.state import RoomState
from harness.room.export.replay import replay
from harness.room.screen.frame import Scene, compose, update
from harness.room.screen.layout import window_for
from harness.room.screen.view import View
from harness.room.terminal.emulator import Emulator
from tests.support.browser import PHONE, chromium, devices  # noqa: F401  (fixtures)

MARKUP = "</script><!--<script><img src=x onerror=\"document.title='run'\"> $title"
HOUR = 3600


def write(file, entries):
    lines = (json.dumps(dict(zip(("time", "who", "act", "text"), entry, strict=True))) for entry in entries)
    file.write_text("\n".join(lines) + '\n{"time": 1')


def recorded(outputs):
    screen, frame = Emulator(80, 15), None
    for time, size, output in outputs:
        screen.resize(*size)
        screen.feed(output.encode())
        scene = Scene(RoomState("demo", "olga", ()), screen, Chat(print, print))
        old, frame = frame, compose(scene, View(window_for(size)), None)
        yield time, "room", "size", "{}x{}".format(*window_for(size))
        yield time, "room", "terminal", "{}x{}".format(*size)
        yield time, "room", "frame", update(old, frame)


@pytest.fixture
def url(tmp_path):
    outputs = [
        (1, (80, 15), "first 漢\r\n"),
        (3, (80, 15), f"{MARKUP}\r\n"),
        (HOUR, (101, 30), "\x1bc\x1b[31mlast"),
    ]
    write(tmp_path / "screen.jsonl", recorded(outputs))
    chat = [
        (1, "olga", "opened", "the room"),
        (3, "wim", "said", MARKUP),
        (4, "tutor", "said to wim:", "PRIVATE"),
    ]
    write(tmp_path / "journal.jsonl", [*chat, (HOUR, "ai", "ran", "clear")])
    (page := tmp_path / "demo.html").write_text("\n".join(replay("demo", tmp_path)), "ascii")
    assert "PRIVATE" not in page.read_text()
    return page.as_uri()


def test_it_plays_pauses_and_seeks_with_all_text_as_text_and_loads_nothing(url, devices):  # noqa: F811
    page, asked = devices.open("about:blank"), []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.install()
    page.goto(url)
    terminal, position, past = (
        page.locator(css) for css in (".xterm-rows", "#position", "#chat li:not(.later)")
    )
    expect(terminal).to_have_text("first 漢")
    expect(position).to_have_text("0:00 / 0:05")
    expect(past).to_have_count(1)

    page.get_by_role("button", name="0:02").click()
    expect(terminal).to_contain_text(MARKUP)
    expect(past.last).to_contain_text(f"wim: {MARKUP}")
    page.get_by_label("Position").press("End")
    expect(terminal).to_have_text("last")
    expect(terminal.locator("> div")).to_have_count(30)
    expect(terminal.locator(".xterm-fg-1")).to_have_text("last")

    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 600"))
    page.get_by_label("Speed").select_option("2")
    page.get_by_role("button", name="Play").dispatch_event("click")
    page.clock.run_for(1200)
    page.get_by_role("button", name="Pause").dispatch_event("click")
    page.clock.run_for(5000)
    expect(position).to_have_text("0:02 / 0:05")
    expect(terminal).to_contain_text("first")
    page.get_by_label("Position").press("Space")
    page.clock.run_for(2000)
    expect(past).to_have_count(3)
    expect(page.get_by_role("button", name="Play")).to_be_visible()

    assert (page.title(), page.locator("img").count()) == ("Room demo", 0)
    assert [each for each in asked if not each.startswith("data:")] == [url]

    page.set_viewport_size(PHONE["viewport"])
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
