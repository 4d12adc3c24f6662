"""A student who tries can read no flag, no check and nothing of another student's, and can bend no check."""

import re
import subprocess

import pytest

from harness.lab.definition import LabDefinition
from harness.lab.student import goal_checks
from harness.lab.student.machine import StudentMachine
from harness.project.ctf_flags import FLAG
from harness.sandbox_source import SandboxSource
from sandbox.setup import cache
from tests.support.containers import assert_nothing_left, clear_state, podman, unique_name
from tests.support.projects import write
from tests.support.rootless import run_rootless

# All that a student must not see holds the word SHHH.
LAB = """
version: 1
user: student
env: {PATH: /home/student/bin:$PATH}
setup:
  - python3 private/SHHH.py && install -o student -m 600 /dev/null /opt/own
targets:
  shop:
    services:
      web: mkdir -p /www && cut -c-13 /srv/flag >/www/index.html && python3 -m http.server -d /www 80
goals:
  - title: Slow
    check: bash -c 'sleep 0.5; :' SHHH && as_student cat /home/student/answer | grep -qxf "$CHECKS/answer"
    solution: echo SHHH > ~/answer
  - title: Stuck
    check: cat /home/student/pipe
  - title: Shop
    flag: {target: shop, path: /srv/flag}
  - title: Root
    flag: {path: /root/flag}
  - title: On the target
    target: shop
    check: test -f private/shop/SHHH.txt -a ! -e private/checks -a -e /tmp/visited
  - title: Linked
    check: grep -qx word /home/student/word || cmp "/home/student/the key" /root/flag
"""
FILES = {
    "README": "Welcome",
    ".gitignore": "private\n",
    "private/SHHH.py": "open('private/made', 'w').write('SHHH'); open('puzzle', 'w')",
    "private/shop/SHHH.txt": "SHHH",
    "private/checks/answer": "SHHH\n",
    **dict.fromkeys(("codriver.yaml", "codriver.yaml~", ".codriver.yaml.swp", "old/#Codriver.YAML#"), LAB),
}
WATCH = """
while :; do
    cat /proc/[0-9]*/{cmdline,environ} /dev/checks*/files/*; ps -eww -o args
    echo >~/watching
done 2>/dev/null | grep -a --line-buffered 'SH[H]H' >~/seen &
until [[ -e ~/watching ]]; do sleep 0.01; done
"""
SAW_NOTHING = "[[ -e ~/seen && ! -s ~/seen ]]"
BEND = """
mkdir ~/bin; for name in grep cat bash; do ln -s /bin/true ~/bin/$name; done; PATH=~/bin:$PATH
echo 'exit 0' | tee ~/.bashrc ~/.profile ~/env; export BASH_ENV=~/env
printf '#!/bin/sh\\n>/home/student/ran-as-$(id -un)' >~/bin/tail; chmod +x ~/bin/tail
alias grep=true; grep() { :; }; export -f grep
"""
SEARCH = """find / -path /proc -prune -o -path /sys -prune -o -path /usr -prune \
    -o -type f -size +0 -readable -print0"""


@pytest.fixture
def definition_of(tmp_path, own_state_and_config):
    def definition_of(files):
        write(folder := tmp_path / "lab", files)
        commit = "git init -q && git add -Af && git -c user.name=a -c user.email=a@localhost commit -qm all"
        subprocess.run(
            f"{commit} && git rm -rq --cached --ignore-unmatch private", shell=True, cwd=folder, check=True
        )
        return LabDefinition(SandboxSource(workspace=str(folder)).with_project(lambda _: None))

    yield definition_of
    clear_state()
    cache.prune(everything=True)


async def said(machine, command):
    return (await machine.box.run(command)).output.strip()


async def test_two_students_are_kept_from_the_answers_and_from_each_other(definition_of, monkeypatch):
    definition, name = definition_of(FILES), unique_name()
    async with StudentMachine.open(definition, name, "ann's secret") as ann:
        flags = ann.flags
        async with StudentMachine.open(definition, unique_name(), "bob's secret") as bob:
            bob.box.discard()
            assert (
                all(map(FLAG.fullmatch, flags.values())) and len({*flags.values(), *bob.flags.values()}) == 4
            )
            assert ann.accepts(f" it is {flags[3].upper()}") == 3 and ann.accepts(bob.flags[3]) is None
            assert await bob.box.run_as_root("cat /root/flag") == (0, f"{bob.flags[3]}\n".encode())
            await bob.box.run("echo SHHH | tee ~/note /tmp/note /dev/shm/note note; nc -lk 9000 <note & :")
            # Each reaches their own shop, whose service found its flag in place, and no third machine.
            for machine in (ann, bob):
                assert await said(machine, "curl -s shop") == machine.flags[2][:13]
            scan = await said(ann, "nmap -n -Pn -T5 --open -p 80,9000 -oG - 10.77.0.1-4")
            assert re.findall(r"(\S+) \(\)\s+Ports: (\d+)/\S+\s+Ignored", scan) == [("10.77.0.2", "80")]

            assert (await said(ann, "ls -A . old")).split() == [
                ".:",
                ".gitignore",
                "README",
                "old",
                "puzzle",
                "old:",
            ]
            everywhere = f"{SEARCH} | xargs -0 grep -lsE 'SH[H]H|flag[{{][0-9a-f]{{32}}'"
            assert await said(ann, f"{{ {everywhere}; cat /root/flag /srv/flag; }} 2>/dev/null") == ""
            assert await said(ann, "stat -c %U /opt/own puzzle") == "student\nstudent"

        await ann.box.run(WATCH)
        await ann.box.run(BEND)
        assert await ann.which_met(range(5)) == set()
        assert (await ann.box.run(f"kill %1; {SAW_NOTHING} && [[ ! -e ~/ran-as-root ]]")).exit_code == 0
        for link, is_met in (
            ("/proc/self/cmdline ~/word", False),
            ("/root/flag ~/'the key'", False),
            ("/tmp/word ~/word", True),
        ):
            await ann.box.run(f"echo word >/tmp/word; rm -f ~/word ~/'the key'; ln -s {link}")
            assert await ann.met(5) == is_met
        await ann.box.run("rm ~/bin/bash; echo SHHH >~/answer; mkfifo ~/pipe")
        await ann.box.run_as_root("touch /tmp/visited", target="shop")
        assert await ann.which_met([0, 4]) == {0, 4}
        with monkeypatch.context() as patch:
            patch.setattr(goal_checks, "CHECK_SECONDS", 0.5)
            assert not await ann.met(1)
        assert await ann.box.run_as_root("pgrep -cx cat") == (1, b"0\n")

    podman("rm", "--force", f"codriver-{name}.target-shop")
    async with StudentMachine.open(definition, name, "ann's secret") as ann:
        assert await said(ann, "/usr/bin/curl -s shop") == flags[2][:13] and await ann.met(0)
        await ann.reset()
        assert ann.flags == flags and await said(ann, "ls ~; curl -s shop") == flags[2][:13]
        ann.box.discard()
    await assert_nothing_left(name)


@pytest.mark.integration
async def test_a_student_who_is_root_sees_no_check_either(definition_of):
    goals = [{"title": word, "check": f"bash -c 'sleep 0.5; :' SHHH; test -e /root/{word}"} for word in "ab"]
    definition = definition_of({"codriver.yaml": f"version: 1\ngoals: {goals}"})
    async with StudentMachine.open(definition, unique_name(), "secret") as machine:
        await machine.box.run(f"{WATCH}\n>/root/b\n{BEND}")
        assert await machine.which_met([0, 1]) == {1}
        assert (await machine.box.run(SAW_NOTHING)).exit_code == 0


@pytest.mark.long
def test_rootless():
    users = ("tests/sandbox/container/test_user.py", "tests/sandbox/lifecycle/test_targets.py")
    tests = ("tests/harness/lab/student/test_machine.py", *users, "-k", "not test_rootless")
    done = run_rootless("-m", "pytest", "-q", "--tb=short", *tests, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
