"""Rehearsals and the damage guard, in one real container."""

import pytest

from harness.agent import Decision
from harness.agent.effects import describe, find_damage, rehearse
from harness.models import Turn
from sandbox import Sandbox
from tests.support.boxes import emptied_box  # noqa: F401  (a fixture)
from tests.support.effects import REPOSITORY, bash
from tests.support.runs import play
from tests.support.scripted import call, shell

pytestmark = pytest.mark.asyncio(loop_scope="module")
LOGS = "mkdir logs; echo one >logs/a.log; echo two >'logs/b c.log'"


class Pausing:
    async def decide(self, call, preview):
        return Decision(action="pause")


async def test_a_rehearsal_tells_the_streams_the_files_and_the_shell(box):
    await box.run("mkdir d; echo old >d/f; chown 7:7 d/f; chmod 700 d; chown 7 d")
    script = "cd d; cat >t <<E\nold\nnew\nE\nmv t f; echo out; seq 9999 >&2\n"
    script += "export A=1; f() { :; }; alias l=ls; exit 3"
    tried = await rehearse(box, script)
    assert (tried.exit_code, tried.output) == (3, "out\n")
    assert tried.errors.startswith("1\n2\n") and tried.errors.endswith("9999\n") and len(tried.errors) < 5000
    (change,) = tried.effects.files
    assert (change.before.content, change.after.content) == (b"old\n", b"old\nnew\n")
    assert (tried.effects.cwd, tried.effects.paths) == ("/root/d", ("/root/d/f",))
    assert describe(tried.effects, "/root") == "Changed d/f. Set A. Defined f and l."
    assert [(each.kind, each.may_be_meant) for each in find_damage(tried.effects, "")] == [("owner", False)]
    assert await box.read_file("d/f") == b"old\n"


async def test_only_what_stays_up_counts_as_running(box):
    tried = await rehearse(box, "nohup sh -c 'sleep 99; :' & python3 missing.py & cd /tmp")
    assert (tried.timed_out, tried.effects.processes) == (False, ("sleep 99",))
    assert "missing.py" in tried.errors


async def test_a_command_that_is_cut_short_still_reports(box):
    tried = await rehearse(box, "touch f; echo oh >&2; sleep 99", timeout=0.3)
    assert (tried.timed_out, tried.errors, tried.effects.paths) == (True, "oh\n", ("/root/f",))


async def test_a_link_is_followed_in_the_container_and_not_on_the_host(box, tmp_path):
    (tmp_path / "f").write_text("the host's")
    tried = await rehearse(
        box, f"ln -s {tmp_path}/f a; ln -s {'../' * 12}{tmp_path}/f b; ln -s c c; mkfifo d"
    )
    assert [change.after.content for change in tried.effects.files] == [None] * 4


async def test_damage_is_held_with_its_followers_until_the_call_comes_again(box):
    await box.run(LOGS)
    wipe = "find -name '*.log' -delete"
    played = await play(box, shell(wipe, "touch after"), shell("ls logs"), shell(wipe), "DONE")
    assert "logs/a.log would be deleted" in played.heard(1) and "very same call again" in played.heard(1)
    assert played.commands == ["ls logs", wipe] and "a.log" in played.outcome.commands[0].output
    assert (await box.run("ls . logs")).output.split() == [".:", "logs", "logs:"]


@pytest.mark.parametrize(
    ("task", "command", "settings", "runs"),
    [
        ("tidy up", r"rm logs/a.log logs/b\ c.log", {}, True),
        ("empty logs", "rm -r logs/*", {}, True),
        ("tidy up", "rm -r logs/*", {}, False),
        ("look at logs in /root", "cd logs && rm -r /root/*", {}, False),
        ("add a line to logs/a.log", r"printf 'x\r\n' >>logs/a.log", {}, False),
        ("tidy up", "rm -r *", {"without": ("guard",)}, True),
    ],
)
async def test_what_is_spelled_out_is_deliberate(box, task, command, settings, runs):
    await box.run(LOGS)
    assert (await play(box, shell(command), "DONE", task=task, **settings)).commands == [command] * runs


async def test_a_run_may_delete_what_it_made_but_not_what_it_moved(box):
    await box.run(LOGS)
    write = Turn(calls=(call("write_file", "w", path="1.tmp", content="x"),))
    commands = ("echo y >2.tmp", "rm *.tmp", "mv logs/a.log 3.old", "rm *.old")
    assert (await play(box, write, *map(shell, commands), "DONE")).commands == list(commands[:3])


async def test_an_approver_is_asked_instead_and_the_pause_names_the_damage(box):
    await box.run(LOGS)
    played = await play(box, shell("rm logs/a*"), approver=Pausing())
    assert played.of("approval_asked")[0].damage == ("logs/a.log would be deleted",)
    assert played.outcome.summary.endswith("If it runs, logs/a.log would be deleted.")


async def test_a_run_whose_last_call_was_held_is_not_claimed(box):
    await box.run(LOGS)
    played = await play(box, shell("ls"), shell("find -name '*.log' -delete"), "DONE: they are gone")
    assert (played.ending, played.commands) == (("stopped", "unconfirmed"), ["ls"])


async def test_with_a_network_and_in_a_subfolder_of_a_repository(tmp_path):
    bash(f"git init -qb main; mkdir sub; cd sub; {REPOSITORY.partition(';')[2]} echo more >>b.txt", tmp_path)
    async with Sandbox.start(workspace=tmp_path / "sub", network=True) as box:
        wiping = (await play(box, shell("rm -rf /workspace/*; curl 127.0.0.1:9"), approver=Pausing())).of(
            "approval_asked"
        )[0]
        assert "a.txt would be deleted" in wiping.damage

        await box.run("nc -lk 8000 &")
        address = (await box.run("hostname -I")).output.split()[0]
        for host in ("127.0.0.1", address):  # both are the sandbox itself
            fetching = await play(box, shell(f"nc {host} 8000 | cat >a.txt"), approver=Pausing())
            assert [(each.preview, each.damage) for each in fetching.of("approval_asked")] == [(None, ())]

        switching = await rehearse(box, "git stash -q; git checkout -q side")
        assert describe(switching.effects, "/workspace") == "Switched to side. Stashed the changes."
        assert find_damage(switching.effects, "") == ()
