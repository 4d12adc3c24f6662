"""A real SIGKILL before each call that writes to the file system, one after another."""

import itertools
import os
import signal
import sys

import pytest

BEFORE = """mkdir -p locked gone/deep to_file; echo 1 | tee edit locked/a gone/deep/b to_file/c to_folder
ln -s edit link; chmod 555 locked gone/deep ."""
IN_SANDBOX = """chmod -R u+w .; echo 2 | tee edit locked/a; rm -r gone to_file to_folder; echo 3 > to_file
mkdir to_folder; echo 4 > to_folder/d; ln -sfn to_file link; chmod 555 locked to_folder"""
WRITES = {"write", "flush", "fsync", "rename", "replace", "unlink", "rmdir", "mkdir", "symlink"}
WRITES |= {"fchmod", "chown", "fchown", "utime"}


def stopped_at(step, action, how=signal.SIGKILL):
    """Run an action in a child that gets a signal at its nth write. False if it needed fewer."""
    if child := os.fork():
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -how, 130)
        return status != 0
    steps = itertools.count()

    def watch(_frame, event, function):
        writes = event == "c_call" and function.__name__ in WRITES and not isinstance(function.__self__, str)
        if writes and next(steps) == step:
            signal.raise_signal(how)

    status = 1
    try:
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.setprofile(watch)
        action()
        status = 0
    except KeyboardInterrupt:
        status = 130
    finally:
        os._exit(status)


@pytest.mark.parametrize("cure", ["undo", "apply"])
@pytest.mark.parametrize("killed", ["apply", pytest.param("undo", marks=pytest.mark.long)])
def test_either_command_mends_a_kill_at_any_step(ordinary_scene, killed, cure):
    scene = ordinary_scene
    changes = scene.play(BEFORE, IN_SANDBOX)
    wanted, halfway = scene.wanted(), 0
    for step in itertools.count():
        if killed == "undo":
            changes.apply()
        if not stopped_at(step, getattr(changes, killed)):
            break
        if scene.now() not in (scene.original, wanted):
            halfway += 1
            assert changes.interrupted
        if cure == "apply":
            changes.apply()
            assert scene.now() == wanted, step
        if changes.applied:
            changes.undo()
        assert scene.now() == scene.original, step
    assert halfway > 30


def test_the_mending_can_be_killed_too(ordinary_scene):
    changes = ordinary_scene.play(BEFORE, IN_SANDBOX)
    for step in range(9, 45, 4):
        assert stopped_at(step, changes.apply)
        for again in itertools.count(3, 3):
            if not changes.applied or not stopped_at(again, changes.undo):
                break
        assert ordinary_scene.now() == ordinary_scene.original


def test_ctrl_c_at_any_step_takes_the_apply_back_at_once(scene):
    changes = scene.play(BEFORE, IN_SANDBOX)
    for step in itertools.count():
        if not stopped_at(step, changes.apply, signal.SIGINT):
            break
        assert scene.now() == scene.original and not changes.applied, step
    assert step > 30
