import pytest

from harness.lab.capacity import Capacity, Resource
from harness.room.limits import GUESTS
from sandbox.errors import CodriverError

GB = 10**9


def test_a_class_that_does_not_fit_is_refused_with_the_figures():
    resources = (Resource("memory", 4 * GB, GB, GB // 5), Resource("disk", 100 * GB, GB, GB))
    Capacity(resources).require(15)
    Capacity(resources, started=5).require(20)
    with pytest.raises(
        CodriverError, match=r"of 16 needs 4.2 GB of memory \(200 MB a student\).*room for 15"
    ):
        Capacity(resources).require(16)
    with pytest.raises(CodriverError, match=f"takes {GUESTS} students"):
        Capacity((Resource("disk", 900 * GB, 0, GB),)).require(GUESTS + 1)
