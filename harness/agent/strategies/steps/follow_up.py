"""Have the model spell out a request that points back, such as "do the same for b.txt".

Facts, hints and the damage guard all look up the names that a request mentions, so it must have them.
"""

from harness.agent.describe import brief, head_and_tail
from harness.agent.facts.names import file_names
from harness.agent.journal.history import History
from harness.agent.run import Run
from harness.agent.settings import RunSettings
from harness.agent.strategies.steps.prompts import fixed_messages
from harness.models import Message, Request

_MOST_TASKS = 3
_LONGEST_REQUEST = 300
"""Characters. A longer one would lose details in the telling."""


async def spell_out(run: Run) -> str:
    """The task as it stands, if it needs nothing from before."""
    task, before = run.history.task, _before(run.history.settings, _MOST_TASKS)
    if not before or _is_too_long(task):
        return task
    asking = Message(role="user", text=f"{before}Last request: {task}")
    turn = await run.ask(
        Request(
            messages=(*fixed_messages("follow_up"), asking), stop=("\n",), max_tokens=_LONGEST_REQUEST // 2
        )
    )
    full = turn.text.strip()
    is_whole = turn.finish != "length" and all(name in full for name in file_names(task))
    return full if is_whole and " " in full and not full.startswith("CLEAR") and "\0" not in full else task


def background(history: History) -> str:
    """For a task that is too long to be spelled out."""
    return _before(history.settings, 1).strip() if _is_too_long(history.task) else ""


def _is_too_long(task: str) -> bool:
    return len(task) > _LONGEST_REQUEST or "\n" in task


def _before(settings: RunSettings, most_tasks: int) -> str:
    tasks = (
        f"Earlier: {brief(one.request, _LONGEST_REQUEST)}\nResult: {head_and_tail(one.result, 300)}\n"
        for one in settings.earlier[-most_tasks:]
    )
    return "".join([*tasks, *(f"Earlier, from {brief(line, 200)}\n" for line in settings.chat)])
