"""Who may do what."""

import pytest

from harness.room.core.members.rights import Member, ai_may_act, allows, may_stop

OWNER, WATCHER, DRIVER = Member("olga", "owner"), Member("wim", "guest"), Member("dee", "guest", granted=True)


def test_each_need_admits_exactly_its_members():
    def admitted(need):
        return [member for member in (OWNER, DRIVER, WATCHER) if allows(member, need)]

    assert admitted("owner") == [OWNER]
    assert admitted("drive") == [OWNER, DRIVER]
    assert admitted("nothing") == [OWNER, DRIVER, WATCHER]


@pytest.mark.parametrize("granted", [True, False])
def test_the_ai_acts_only_when_it_and_the_asker_both_drive(granted):
    ai = Member("ai", "ai", granted=granted)
    assert [ai_may_act(ai, asker) for asker in (OWNER, DRIVER, WATCHER, None)] == [
        granted,
        granted,
        False,
        False,
    ]


def test_a_watcher_stops_only_their_own_question():
    assert [may_stop(WATCHER, "wim"), may_stop(WATCHER, "dee"), may_stop(DRIVER, "olga")] == [
        True,
        False,
        True,
    ]
