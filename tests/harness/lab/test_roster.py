import pytest

from harness.lab.roster import ClassRoster
from sandbox.errors import CodriverError


def test_a_newer_roster_is_refused(tmp_path):
    (tmp_path / "roll.json").write_text('{"version": 2}')
    with pytest.raises(CodriverError, match="Upgrade"):
        ClassRoster.load(tmp_path)
