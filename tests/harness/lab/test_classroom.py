"""One class, which the tests share: ann over ssh, bob in a browser, and the instructor's page."""

import json
import os
import secrets
import signal
import threading
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from harness.lab.student.goals import WRONG_FLAGS
from harness.room.unix.client import request
from sandbox.errors import CodriverError
from tests.support.browser import Devices, chromium  # noqa: F401  (a fixture)
from tests.support.chat_server import ChatServer, calling, refusal
from tests.support.labs import OpenLab, flags_in, ssh_login
from tests.support.pages import BrowserUser
from tests.support.rooms import Tmux, cli
from tests.support.runs import CODRIVER
from tests.support.waiting import wait_until

LAB_FILE = """\
version: 1
goals:
  - title: Read <b>it</b>
    brief: "It is in `/flag.txt`. <img src=x onerror=alert(1)> [run](javascript:alert(1))"
    hints: [first-hint, second-hint]
    flag: {path: /flag.txt}
    solution: "cat /flag.txt # secret-solution"
  - title: Make it
    check: "test -e made # secret-check"
    solution: touch made
"""
HIDDEN = ("secret-solution", "secret-check", "second-hint")


@pytest.fixture(scope="module")
def whole_class(tmp_path_factory, chromium):  # noqa: F811
    home, may_answer = tmp_path_factory.mktemp("class"), threading.Event()
    (definition := home / "lab").mkdir()
    (definition / "codriver.yaml").write_text(LAB_FILE)

    def reply(body):
        may_answer.wait(120)
        if "tools" not in body:
            return {"content": "Some advice."}
        return calling("cat /flag.txt | tee driven") if len(body["messages"]) < 3 else {"content": "DONE: it"}

    def rule(body):
        return "outage" in body["messages"][-1]["content"][-20:] and refusal("a private cause", 401)

    with pytest.MonkeyPatch.context() as patch, ChatServer(reply, rules=[rule]) as model, Tmux() as tmux:
        patch.setenv("XDG_STATE_HOME", str(home / "state"))
        patch.setenv("XDG_CONFIG_HOME", str(home / "config"))
        flags = ("--model", "openai/m", "--base-url", f"{model.url}/v1", "--strategy", "tools")
        with OpenLab("--workspace", definition, "--trust", *flags) as lab:
            devices, frames = Devices(chromium), []
            invite, link = lab.cli("invite", "ann").stdout, lab.cli("invite", "bob", "--web").stdout.strip()
            page = devices.open("about:blank")
            page.on("websocket", lambda socket: socket.on("framereceived", lambda data: frames.append(data)))
            page.goto(link)
            ann, bob = ssh_login(tmux, invite, prompt="# "), BrowserUser(page).sees("#")
            teacher = BrowserUser(devices.open(lab.page))
            yield SimpleNamespace(**locals())
            devices.close()
            assert not devices.faults


@pytest.fixture
def c(whole_class, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(whole_class.home / "state"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(whole_class.home / "config"))
    whole_class.may_answer.set()
    return whole_class


def row(c, name):
    return c.teacher.page.locator("#students tr", has=c.teacher.page.get_by_label(f"More: {name}"))


def show_flag(c):
    mark = secrets.token_hex(4)
    c.ann.enter(f"clear; cat /flag.txt; echo {mark}$?").sees(f"{mark}0.*\n.*# ")
    return flags_in(c.ann.screen())[0]


def test_the_panel_shows_a_brief_as_text_and_the_browser_gets_nothing_hidden(c):
    c.bob.reads("Read <b>it</b>", "#panel").reads("<img src=x", "#panel")
    assert c.bob.page.locator("#panel code").all_text_contents() == ["/flag.txt"]
    assert c.bob.page.locator("#panel :is(img, a, b)").count() == 0
    c.bob.click("Take a hint (2 left)").reads("first-hint", "#panel")
    sent = "".join(map(str, c.frames))
    assert "first-hint" in sent and not [word for word in HIDDEN if word in sent] and not flags_in(sent)


def test_the_instructor_sees_progress_commands_and_hands(c):
    c.ann.enter("touch made; ls '<i>nope'").sees("met goal 2").enter("/hand what's next?").sees("hand up")
    for words in ("1/2", "ls '<i>nope'", "exit 2", "what's next?"):
        expect(row(c, "ann")).to_contain_text(words)
    table = c.lab.cli("status").stdout
    assert "1/2" in table and "[exit 2] touch made" in table and "ann asks: what's next?" in table
    with pytest.raises(CodriverError, match="Say which student"):
        c.lab.say("/kick")
    c.teacher.click("Lower hand: ann")
    c.ann.loses("hand up")


def test_messages_and_files_reach_whom_they_are_for(c, tmp_path):
    c.teacher.click("Message: ann").page.get_by_label("Private message").fill("only-ann")
    c.teacher.click("Send")
    c.ann.sees("only-ann")
    c.teacher.page.get_by_label("Message to the class").fill("break at 11")
    c.teacher.click("Pin")
    c.ann.sees("» break at 11")
    c.lab.cli("say", "to-all")
    c.bob.reads("to-all").reads("break at 11", "#banners")
    assert "only-ann" not in "".join(map(str, c.frames))

    (tmp_path / "notes.txt").write_text("handed\n")
    c.ann.enter("clear; echo mine >~/notes.txt; echo ok$?").sees("ok0")
    c.teacher.page.locator("#file").set_input_files(tmp_path / "notes.txt")
    c.ann.sees("handed out").enter("cat ~/notes.txt ~/notes-2.txt | xargs").sees("mine handed")
    c.bob.reads("handed out").run("cat ~/notes.txt").sees("^handed")


def test_a_terminal_is_shown_to_the_class_without_its_flag(c):
    flag = show_flag(c)
    c.teacher.click("More: ann").click("Show their terminal to the class")
    c.bob.sees(r"flag\{\*{32}\}").run("echo intruder")
    c.ann.enter("echo shown$?")
    c.bob.sees("shown0")
    assert flag[5:15] not in "".join(map(str, c.frames)) and "intruder" not in c.ann.screen()
    c.teacher.click("Stop showing")
    wait_until(lambda: "shown0" not in c.bob.screen())


def test_the_tutor_answers_in_turn_and_privately_and_sees_no_secret(c):
    flag, asked = show_flag(c), len(c.model.taken)
    c.may_answer.clear()
    c.ann.enter("/hint").enter("/tutor what's this?").sees("tutor: answering")
    c.bob.page.get_by_label("Question for the tutor").fill("and mine?")
    c.bob.click("Ask").reads("number 2 in line", "#panel")
    c.may_answer.set()
    c.ann.sees("tutor → you: Some advice")
    c.bob.reads("Some advice")
    prompt = json.dumps(c.model.taken[asked])
    assert all(words in prompt for words in ("It is in", "first-hint", "flag{****", "what's this?"))
    assert not [word for word in (*HIDDEN, flag[5:15], '"tools"') if word in prompt]

    c.ann.enter("/tutor outage").sees("no working model")
    c.teacher.reads("The tutor cannot answer", "#banners")


def test_the_tutor_drives_only_once_granted_and_still_sees_no_flag(c):
    c.ann.to_chat().enter("/grant ai").sees("Only the owner").to_shell()
    c.lab.say("/grant ann")
    c.ann.enter("/tutor read it").sees("claimed")
    c.lab.say("/revoke all")
    last = c.model.taken[-1]["messages"][-1]
    assert last["role"] == "tool" and "flag{****" in last["content"]
    assert "driven" not in c.lab.status("ann")["last_command"]


def test_a_student_reaches_no_other_terminal_and_not_the_instructors_page(c):
    address, token = c.link.split("#")
    c.ann.enter("clear; echo anns$?").sees("anns0")
    visitor = BrowserUser.at(c.devices, f"{address}?visit=ann#{token}").run("echo bobs$?").sees("bobs0")
    assert "anns0" not in visitor.screen() and "bobs0" not in c.ann.screen()
    statuses = visitor.page.evaluate(
        """async () => {
            const { api } = await import("/room/web/static/connection.js");
            const asked = [["lab/say", "POST"], ["lab/file?name=x", "POST"], ["lab/export", "GET"]];
            const tried = asked.map(([path, method]) => api(path, { method }));
            return (await Promise.allSettled(tried)).map((each) => each.status);
        }"""
    )
    assert statuses == ["rejected"] * 3 and c.lab.status()["handouts"].count("x") == 0
    visitor.page.goto(f"{address}lab/page/class.html#{token}")
    expect(visitor.page.get_by_role("alert")).to_be_visible()
    assert "ann" not in visitor.page.locator("body").inner_text().replace("cannot", "")
    visitor.page.close()
    c.ann.to_chat().enter("/reset bob").sees("takes no name").to_shell()


def test_the_instructor_steps_in_from_the_page_and_from_a_terminal(c):
    with c.teacher.page.context.expect_page() as opened:
        c.teacher.click("Step in: ann")
    BrowserUser(opened.value).sees("#").run("echo from-page$?").sees("from-page0").page.close()
    c.ann.sees("from-page0")
    pane = c.tmux.start([*CODRIVER, "lab", "join", c.lab.name, "BOB"]).sees("keys: chat")
    pane.to_shell().enter("echo from-terminal$?")
    c.bob.sees("from-terminal0")
    pane.to_chat().enter("/quit").sees("ended 0")


def test_guessing_is_limited_and_a_reset_keeps_the_score(c):
    c.bob.run("clear; touch made; cat /flag.txt").reads("met goal 2")
    [flag] = flags_in(c.bob.sees("flag{").screen())
    for guess in range(WRONG_FLAGS):
        c.bob.say(f"/flag {guess}")
    c.bob.say(f"/flag {flag}").reads("Too many wrong flags")
    c.bob.click("Reset").click("Reset").reads("reset the machine")
    c.bob.run("clear; ls made").sees("No such file")
    assert c.lab.status("bob")["met"] == [False, True]


def test_a_class_too_big_is_refused_at_an_invite_and_at_the_start(c):
    with pytest.raises(CodriverError, match=r"A class of 9002 needs [\d,.]+ GB of .* room for \d+"):
        request(c.lab.folder, "invite", students=[f"s{n}" for n in range(9000)], host=None, way="ssh")
    assert len(c.lab.status()["students"]) == 2
    refused = cli("lab", "open", "big", "--workspace", c.definition, "--students", 9000, check=False)
    assert refused.returncode == 2 and "A class of 9000 needs" in refused.stderr


def test_an_open_network_is_refused(c):
    refused = cli("lab", "open", "wide", "--workspace", c.definition, "--network", check=False)
    assert refused.returncode == 2 and "--allow" in refused.stderr


def test_a_killed_lab_reopens_with_work_and_scores_and_a_close_keeps_the_work(c, tmp_path):
    flag = show_flag(c)
    c.ann.enter("touch made; echo kept | tee essay ~/diary").sees("^kept").sees("1/2 goals")
    c.bob.run("clear; mv /usr/bin/bash ~; echo broken$?").sees("broken0")
    os.kill(c.lab.folder.record().pid, signal.SIGKILL)
    wait_until(lambda: c.lab.folder.state() == "killed")
    assert json.loads(c.lab.cli("status", "--json").stdout)["students"][0]["score"] == 1

    (c.definition / "codriver.yaml").write_text(LAB_FILE.replace("Make it", "Other"))
    assert "goal 2 was then called 'Make it'" in c.lab.cli("open", "--trust", check=False).stderr
    (c.definition / "codriver.yaml").write_text(LAB_FILE)
    c.lab.cli("open", "--trust")
    ann = ssh_login(c.tmux, c.invite, prompt="# ").enter("cat essay").sees("^kept.*\n.*# ")
    ann.enter(f"/flag {flag}").sees("2/2 goals")
    expect(row(c, "ann")).to_contain_text("2/2")  # the pages come back by themselves
    expect(c.bob.page.get_by_role("alert")).to_contain_text("the instructor can reset it")
    c.lab.say("/reset bob")
    c.bob.click("Try again").sees("#").reads("1 of 2 met", "#panel")

    assert "The work of ann" in c.lab.cli("close").stdout
    expect(c.teacher.page.get_by_role("alert")).to_contain_text("has closed")
    expect(c.bob.page.get_by_role("heading")).to_have_text("The room has closed")
    expect(c.bob.page.locator(".curtain img")).not_to_have_js_property("naturalWidth", 0)
    assert "+kept" in c.lab.cli("diff", "ann").stdout and not (c.definition / "essay").exists()
    c.lab.cli("fetch", "ann", "--to", tmp_path / "ann")
    assert (tmp_path / "ann/root/diary").read_text() == "kept\n"
    assert "2/2" in c.lab.cli("export", "--format", "html").stdout
    assert "--force" in c.lab.cli("remove", check=False).stderr
