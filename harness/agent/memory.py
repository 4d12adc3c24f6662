"""What a conversation or a room remembers of its tasks, for the ones that follow."""

from collections.abc import Sequence

from harness.agent.describe import describe_call, head_and_tail
from harness.agent.journal import events as ev
from harness.agent.journal.history import History
from harness.agent.outcome import Outcome
from harness.agent.settings import EarlierTask

_MOST_TASKS = 6
_MOST_CALLS = 3
# Characters.
_REQUEST, _CALL, _RESULT = 400, 300, 400


class Memory:
    def __init__(self, tasks: Sequence[EarlierTask] = ()) -> None:
        self.tasks = tuple(tasks)
        self._history: History | None = None

    def hear(self, event: ev.Event) -> None:
        if isinstance(event, ev.Started):
            self._history = History(event)
        elif self._history:
            self._history.add(event)
            if isinstance(event, ev.Finished):
                # Half go at once, since each change to a prompt's start costs the server's whole cache.
                kept = self.tasks if len(self.tasks) < _MOST_TASKS else self.tasks[_MOST_TASKS // 2 :]
                self.tasks, self._history = (*kept, _record(self._history, event.outcome)), None

    def forget(self, task: EarlierTask | None) -> None:
        self.tasks = tuple(one for one in self.tasks if one is not task)

    def clear(self) -> None:
        self.tasks = ()


def _record(history: History, outcome: Outcome) -> EarlierTask:
    calls = [describe_call(result.call) for result in history.results[-_MOST_CALLS:]]
    said = outcome.answer or outcome.summary
    # A leading model may say just "done", and the next request be about what it printed.
    printed = history.results[-1].output.strip() if history.results else ""
    chosen = [one.chosen for one in history.exchanges if one.chosen and one.results]
    return EarlierTask(
        request=head_and_tail(history.request, _REQUEST),
        calls=tuple(head_and_tail(call, _CALL) for call in calls),
        result=head_and_tail(said if printed in said else f"{printed}\n{said}", _RESULT),
        outcome=outcome.reason or outcome.status,
        made=chosen[-1].made if chosen else {},
    )
