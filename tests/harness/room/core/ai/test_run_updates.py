from harness.agent.journal.events import SpelledOut
from harness.room.core.ai.run_updates import RunReporter
from tests.support.people import acts

SECRET = "tok-0123456789abcdef"


async def test_everyone_is_told_how_the_ai_read_a_follow_up_but_no_secret(opened, tmp_path):
    async with opened(secrets={"TOKEN": SECRET}) as (room, *people):
        RunReporter(room, "ai").on_event(SpelledOut(request=f"show b.txt with {SECRET}"))
        for person in people:
            await person.sees("ai took it as: show b.txt with")
            assert SECRET not in person.screen.text()
    assert ("ai", "took it as:", room.box.secrets.hide(f"show b.txt with {SECRET}")) in acts(tmp_path)
