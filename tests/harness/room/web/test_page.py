"""The page in real Chromium, on a real room."""

# ruff: noqa: F811  (fixtures are imported)

import os
import re
import signal

import pytest
from playwright.sync_api import expect

from harness.room.web import tls
from tests.support.browser import PHONE, Devices, chromium, devices  # noqa: F401
from tests.support.model_server import ModelServer
from tests.support.pages import BrowserUser, Cable, WebRoom
from tests.support.rooms import Tmux, cli
from tests.support.scripted import shell
from tests.support.waiting import wait_until

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture(scope="module")
def replies():
    """What the model says next. A test fills it."""
    return []


@pytest.fixture(scope="module")
def shared_room(tmp_path_factory, replies):
    home = tmp_path_factory.mktemp("web")
    (home / "project").mkdir()
    (home / "project/notes.txt").write_text("one\ntwo\nthree\n")
    settings = {"XDG_STATE_HOME": f"{home}/state", "XDG_CONFIG_HOME": f"{home}/config", "LOGNAME": "ann"}
    with pytest.MonkeyPatch.context() as patch, ModelServer(lambda _: replies.pop(0)) as model:
        for name, value in settings.items():
            patch.setenv(name, value)
        flags = ("--model", "ollama/scripted", "--base-url", model.url, "--approve", "ask")
        with WebRoom("--workspace", home / "project", *flags) as room:
            room.project = home / "project"
            yield room, settings


@pytest.fixture
def room(shared_room, own_state_and_config, monkeypatch):
    room, settings = shared_room
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    yield room
    room.say("/revoke all")


@pytest.fixture(scope="module")
def owners_page(shared_room, chromium):
    laptop = Devices(chromium)
    yield BrowserUser.at(laptop, shared_room[0].owner_link, **CLIPBOARD)
    laptop.close()
    assert not laptop.faults, laptop.faults


@pytest.fixture
def ann(room, owners_page):
    """The owner, at an empty prompt."""
    for other in owners_page.page.context.pages[1:]:
        other.close()
    owners_page.page.evaluate("document.querySelectorAll('dialog').forEach((dialog) => dialog.close())")
    return owners_page.type("").press("Control+c").run("cd /workspace; clear").sees(r"\A\S+#\s*\Z")


def headline(page):
    return expect(page.locator(".curtain h1"))


def fits_its_window(visitor):
    return visitor.page.evaluate(
        """() => [...document.querySelectorAll("#room button, #room textarea:not(.xterm *), dialog")].every(
            (one) => one.getBoundingClientRect().right <= innerWidth && one.getBoundingClientRect().left >= 0
        ) && innerWidth === 360"""
    )


def test_an_owner_a_browser_guest_and_an_ssh_guest_share_one_room(room, devices, ann):
    [link] = cli("room", "invite", room.name, "bob", "--web").stdout.splitlines()
    bob = BrowserUser.at(devices, link)
    assert "#" not in bob.page.url
    with Tmux() as tmux:
        cy = tmux.guest(room.invite("cy"), size=(160, 50))
        ann.run("echo $((6*7))")
        bob.sees("^42$").run("touch watched").reads("You are watching", ".notice")
        cy.sees("^42 ").enter("hello from ssh")
        bob.reads("hello from ssh").say("hello from a browser").click("Ask for drive")
        cy.sees("bob: hello from a browser")
        expect(bob.page.get_by_role("button", name=re.compile("Grant|Kick|Files|Snapshots"))).to_have_count(0)

        ann.reads("asking", "#people").click("Grant drive to bob").say("/grant cy")
        bob.reads("You have drive", "#drive").run("touch driven; echo $((7*8))")
        cy.sees("^56 ").to_shell().enter("echo $((8*9))")
        bob.sees("^72$")

        ann.click("Revoke drive from bob")
        bob.reads("Watching", "#drive").run("touch revoked")
        ann.click("Kick cy").click("Kick")
        cy.sees("The owner removed you")
    ann.click("Kick bob").click("Kick")
    headline(bob.page).to_have_text("You were removed")
    bob.page.reload()
    headline(bob.page).to_have_text("You were removed")
    assert room.inside("cd /workspace; rm -v watched driven revoked") == "removed 'driven'\n"


def test_the_same_three_on_phones_with_tabs_and_the_key_row(room, devices):
    ann, dee = (BrowserUser.at(devices, link, PHONE) for link in (room.owner_link, room.link("dee")))
    with Tmux() as tmux:
        eve = tmux.guest(room.invite("eve"))
        expect(dee.page.get_by_role("button", name="esc")).to_be_hidden()
        assert fits_its_window(dee.click("Ask for drive"))
        assert fits_its_window(ann.click("Answer"))
        ann.click("Grant drive to dee")
        dee.reads("You have drive", "#drive").run("clear; cat -v").sees(r"\A\s*\Z")
        for key in ("esc", "Up", "Down", "Left", "Right"):
            dee.click(key)
        dee.sees(re.escape("^[^[[A^[[B^[[D^[[C")).click("ctrl").type("c").sees(r"#$")
        dee.type("cat /workspace/no").click("tab").sees("txt").press("Enter")
        eve.sees("^three").enter("readable?")
        dee.reads("1", "[aria-controls=chat]").tab("Chat").reads("readable?").say("yes")
        eve.sees("dee: yes")
    assert fits_its_window(dee)
    dee.tab("Terminal").run("seq 1000 1050").sees("^1050$")
    finger = dee.page.context.new_cdp_session(dee.page)
    for kind, heights in (
        ("touchStart", [120]),
        ("touchMove", [300]),
        ("touchMove", [600]),
        ("touchEnd", []),
    ):
        finger.send(
            "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": 100, "y": y} for y in heights]}
        )
    dee.sees("^1000$")
    assert fits_its_window(dee.click("Menu").click("Terminal as text").reads("three", "dialog"))


def test_vim_less_colours_copy_paste_scrollback_and_links(room, ann):
    page = ann.page
    ann.run("vim -u NONE -N -c 'set autoindent enc=utf-8' /tmp/note").sees("^~").type("i").sees("INSERT")
    page.evaluate("navigator.clipboard.writeText('  one 漢字\\n  two')")
    ann.press("Control+Shift+V").sees("two").press("Escape").run(":wq").sees("#$")
    assert room.inside("cat /tmp/note") == "  one 漢字\n  two\n"

    ann.run("seq 300 | less").sees("^:$").type("G").sees("END")
    page.reload()
    ann.sees("^300$").type("q").sees("#$")

    ann.run(r"clear; seq 100; printf '\e[38;2;200;0;0mcopy%s\e[0m\n' me").sees("^copyme$")
    word = page.locator(".xterm-rows span", has_text=re.compile("^copyme$"))
    expect(word).to_have_css("color", "rgb(200, 0, 0)")
    word.dblclick(force=True)
    ann.press("Control+c")
    assert page.evaluate("navigator.clipboard.readText()") == "copyme"
    page.reload()
    ann.sees("^copyme$").press("Shift+PageUp").sees("^40$").page.mouse.move(300, 300)
    wait_until(lambda: page.mouse.wheel(0, -500) or re.search("^1$", ann.screen(), re.M))

    page.context.route("https://example.invalid/**", lambda route: route.fulfill(body="there"))
    ann.run("clear; echo https://example.invalid/$((6*7))").sees("^https://example.invalid/42$")
    with page.context.expect_page() as opened:
        ann.follow("https://example.invalid/42")
    expect(opened.value).to_have_url("https://example.invalid/42")
    assert opened.value.evaluate("[opener, document.referrer]") == [None, ""]


def test_what_others_write_stays_text_and_no_browser_answers_a_query(room, devices, ann):
    markup = "<img src=x onerror=alert(1)><b>bold</b>"
    fay = BrowserUser.at(devices, room.link("fay")).say(markup)
    room.say("/grant fay")
    ann.reads(markup).page.evaluate("navigator.clipboard.writeText('mine')")
    sent = []
    fay.page.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(frame)))
    fay.page.reload()
    tricks = r"\e]52;c;ZXZpbA==\a\e]8;;https://example.invalid\a\e]2;title\a\e[?1000;1004h"
    queries = r"\e[c\e[>c\e[6n\e[?25$p\e[18t\e]11;?\a\eP$qm\e\\\e[>q"
    fay.reads("You have drive", "#drive").type("")
    ann.run(f"clear; printf '{tricks}{queries}'; echo '{markup}'$((6*7)); read -rs; reset")
    fay.sees("</b>42").say("focus moved")
    ann.reads("focus moved").run("").sees(r"\A\S+#\s*\Z")

    assert sent and not [frame for frame in sent if '"keys"' in frame]
    assert ann.page.evaluate("navigator.clipboard.readText()") == "mine"
    assert ann.page.locator("main img, main b").count() == 0
    assert (ann.page.title(), len(ann.page.context.pages)) == (f"{room.name} · codriver", 1)


def test_the_ai_is_asked_rejected_approved_and_stopped_with_buttons(room, devices, ann, replies):
    replies += [shell("rm notes.txt"), shell("ls /nowhere"), shell("touch /tmp/made"), "DONE: It is made."]
    gus = BrowserUser.at(devices, room.link("gus"))
    ann.click("Grant drive to ai").page.get_by_role("textbox", name="Message").fill("make it")
    ann.click("Ask AI").reads("deletes/workspace/notes.txt", "#approval")
    gus.reads("Waiting for ann", "#approval")
    ann.page.get_by_label("Comment for the model").fill("keep my notes")
    ann.click("Reject").reads("ls /nowhere", "#approval").click("Approve")
    ann.reads("touch /tmp/made", "#approval").click("Approve")
    gus.reads("ls /nowhereexit 2", "#ai").reads("touch /tmp/madeexit 0", "#ai").reads(
        "claimed It is made.", "#ai"
    )
    gus.reads("keep my notes")

    replies.append(shell("sleep 1000"))
    ann.say("/ai wait").reads("sleep 1000", "#approval").click("Approve").reads("running", "#ai ol")
    ann.click("Stop the AI").reads("stopped: cancelled", "#ai")


def test_a_reload_or_a_dead_link_brings_back_the_screen_the_backlog_and_drive(room, devices, ann):
    with Cable(room.port) as cable:
        link = room.link("hal")
        hal = BrowserUser.at(devices, cable.link(link)).say("before the cut")
        room.say("/grant hal")
        hal.reads("You have drive", "#drive").run("echo $((6*7))").sees("^42$")
        hal.page.reload()
        hal.sees("^42$").reads("before the cut").reads("You have drive", "#drive")

        cable.cut()
        hal.reads("Reconnecting", "#banners").run("touch /tmp/offline").reads("not connected", ".notice")
        ann.run("echo $((7*8))").say("during the cut").reads("during the cut")
        cable.reconnect()
        hal.sees("^56$").reads("during the cut").run("ls /tmp/offline").sees("No such file")
        expect(hal.page.locator("#log").get_by_text("before the cut")).to_have_count(1)
        expect(hal.page.locator("#banners")).to_be_empty()

    token = link.partition("#")[2].encode()
    stored = b"".join(file.read_bytes() for file in room.folder.path.rglob("*") if file.is_file())
    assert token not in cable.heard + stored  # a socket's frames are masked, and all that a proxy logs is not


@pytest.mark.long
def test_a_link_that_does_not_work_says_why(room, devices):
    used, withdrawn, expired = room.link("ivy"), room.link("jo"), room.link("kim", seconds=0)
    ivy, jo = BrowserUser.at(devices, used), BrowserUser.at(devices, withdrawn)
    cli("room", "withdraw", room.name, "jo")
    headline(jo.page).to_have_text("This link was withdrawn")
    page = devices.open(used.partition("#")[0])
    headline(page).to_have_text("You need an invite")
    for link, words in (
        (used, "This link is already used"),
        (withdrawn, "This link was withdrawn"),
        (expired, "This link has expired"),
        (used[:-1], "This link does not work"),
    ):
        page.goto(link)
        headline(page).to_have_text(words)

    ivy.click("Menu").click("Leave")
    headline(ivy.page).to_have_text("You left the room")
    ivy.click("Join again").reads("Watching", "#drive")


def test_the_keyboard_alone_reaches_everything_and_every_control_has_a_name(ann):
    page = ann.page
    ann.press("Control+]")
    expect(page.get_by_role("textbox", name="Message")).to_be_focused()
    page.keyboard.type("/he")
    ann.press("Tab", "Enter").reads("/grant WHO", "dialog").press("Escape")
    reached = set()
    while "Terminal" not in (
        name := page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.innerText")
    ):
        reached.add(name)
        ann.press("Shift+Tab")
    assert {"Message", "Messages", "Grant drive to ai"} <= reached
    ann.press("Shift+Tab")
    expect(page.get_by_role("button", name="Menu")).to_be_focused()
    ann.press("Enter").page.get_by_label("Theme").select_option("dark")
    expect(page.locator("#terminal")).to_have_css("background-color", "rgb(18, 21, 27)")
    expect(page.locator(".xterm-rows")).to_have_css("color", "rgb(223, 227, 234)")
    page.get_by_label("Screen reader").check()
    assert not re.search(
        r"- (button|textbox|combobox|checkbox|link|dialog)(?! \")", page.locator("body").aria_snapshot()
    )
    expect(page.locator(".xterm-accessibility-tree")).to_contain_text("/workspace#")
    page.get_by_label("Screen reader").uncheck()
    page.get_by_label("Theme").select_option("auto")


def test_changes_are_read_applied_and_undone_and_files_go_in_and_out(room, devices, ann, tmp_path):
    content, name = bytes(range(256)) * 5000, "<i>ü .bin"
    (tmp_path / name).write_bytes(content)
    ann.run("sed -i 's/two/<b>2<\\/b>/' notes.txt; echo $((6*7))").sees("^42$").click("Files")
    ann.page.locator("input[type=file]").set_input_files(tmp_path / name)
    ann.reads(f"Uploaded /workspace/{name}", "dialog").page.get_by_label("File to download").fill("missing")
    ann.click("Download").reads("missing", "dialog .bad").page.get_by_label("File to download").fill(name)
    with ann.page.expect_download() as download:
        ann.click("Download")
    assert download.value.path().read_bytes() == content

    lee = BrowserUser.at(devices, room.link("lee")).click("Changes")
    lee.reads("two", ".diff .removed").reads("<b>2</b>", ".diff .added").reads(name, "dialog")
    expect(lee.page.get_by_role("button", name="Apply")).to_have_count(0)
    ann.press("Escape").click("Changes").click("Apply").reads("No changes", "dialog")
    assert (room.project / "notes.txt").read_text() == "one\n<b>2</b>\nthree\n"
    ann.click("Undo last apply").reads("<b>2</b>", ".diff .added")
    assert [file.read_text() for file in room.project.iterdir()] == ["one\ntwo\nthree\n"]


def test_a_published_port_opens_on_its_own_origin_with_nothing_of_the_rooms(room, devices, ann):
    room.inside("mkdir /tmp/site; echo '<title>shop</title>' > /tmp/site/index.html")
    ann.run("(cd /tmp/site; python3 -m http.server 8000 &>/dev/null &)").click("Ports")
    ann.click("Publish port 8000")
    max_ = BrowserUser.at(devices, room.link("max")).click("Ports")
    with max_.page.context.expect_page() as opened:
        max_.click("Open port 8000")
    shop, origin = opened.value, max_.page.url.rstrip("/")
    expect(shop).to_have_title("shop")
    assert not shop.url.startswith(f"{origin}/")
    seen = "[document.cookie, localStorage.length, sessionStorage.length, opener, document.referrer]"
    assert shop.evaluate(seen) == ["", 0, 0, None, ""]
    connect = """(url) => new Promise((answer) => Object.assign(
        new WebSocket(url), {onopen: () => answer("open"), onerror: () => answer("refused")}))"""
    assert shop.evaluate(connect, origin.replace("http", "ws") + "/socket") == "refused"

    expect(devices.open(shop.url).locator("body")).to_contain_text("for the people in its room")
    room.say("/kick max")
    assert shop.evaluate("fetch('/', {cache: 'no-store'}).then((answer) => answer.status)") == 403


@pytest.mark.long  # test_server.py covers TLS, and the lab's tests a page whose host is killed and closed
def test_over_tls_a_page_outlives_a_killed_room_and_saves_loads_and_closes_it(devices, tmp_path, request):
    tls.self_signed(tmp_path / "own.pem", ["127.0.0.1"])
    with WebRoom("--web-cert", tmp_path / "own.pem") as room:
        assert room.owner_link.startswith("https://127.0.0.1:")
        ann, bob = (
            BrowserUser.at(devices, link, ignore_https_errors=True)
            for link in (room.owner_link, room.link("bob"))
        )
        os.kill(room.folder.record().pid, signal.SIGKILL)
        bob.reads("Reconnecting", "#banners")
        wait_until(lambda: not room.folder.is_locked())
        assert "links still work" in cli("room", "open", room.name, "--headless").stdout
        expect(ann.page.locator("#banners")).to_be_empty()
        ann.run("touch kept; echo $((6*7))").sees("^42$").click("Snapshots").click("Save")
        ann.reads(room.name, "dialog .list").press("Escape")
        request.addfinalizer(lambda: cli("sandbox", "forget", room.name, room.name))
        ann.run("touch lost; echo $((7*8))").sees("^56$").click("Snapshots").click(f"Load {room.name}")
        ann.click("Load").reads("loaded")
        request.addfinalizer(lambda: cli("sandbox", "forget", room.name, "before-load-1"))
        ann.run("echo has $(ls)")
        bob.sees("^has kept$")

        [link] = cli("room", "join", room.name, "--web").stdout.splitlines()
        headline(ann.page).to_have_text("This link was withdrawn")
        ann.page.goto(link)
        ann.click("Menu").click("Close the room").click("Close the room")
        for visitor in (ann, bob):
            headline(visitor.page).to_have_text("The room has closed")
            expect(visitor.page.locator(".curtain img")).not_to_have_js_property("naturalWidth", 0)
