"""The tests' own clean-up spares the user's rooms and sandboxes."""

import pytest

from sandbox.paths import state_dir
from tests.support import containers


@pytest.mark.parametrize("how", ["unset", "empty", "exported"])
def test_it_refuses_the_users_state_folder(monkeypatch, tmp_path, how):
    monkeypatch.setenv("HOME", str(tmp_path))  # so that nothing is lost even if it does not
    if how == "unset":
        monkeypatch.delenv("XDG_STATE_HOME")
    elif how == "empty":
        monkeypatch.setenv("XDG_STATE_HOME", "")
    else:
        monkeypatch.setattr(containers, "_USERS_STATE", state_dir())
    assert state_dir().is_relative_to(tmp_path.parent)
    with pytest.raises(RuntimeError, match="user's own"):
        containers.clear_state()
