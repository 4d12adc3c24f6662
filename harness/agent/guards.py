"""Guards: pure checks on the history that end a run which is going nowhere."""

from harness.agent.describe import brief, describe_call
from harness.agent.journal.history import History
from harness.agent.outcome import Ending, stopped
from harness.calls import Call


def repeated_action(history: History, call: Call) -> Ending | None:
    """A third identical call in a row. Answering "y" to three questions is not one."""
    if call.name == "send_input" and history.results and history.results[-1].waiting_for_input:
        return None
    earlier = [one for exchange in history.exchanges for one in exchange.dealt_with][-2:]
    if len(earlier) == 2 and all(call.same_as(one) for one in earlier):
        what = brief(describe_call(call))
        return stopped("repeated_action", f"The model asked for `{what}` a third time in a row.")
    return None


def repeated_failure(history: History) -> Ending | None:
    match history.results[-2:]:
        case [first, second] if first.failed and second.failed and first.call.same_as(second.call):
            return stopped(
                "repeated_failure", f"`{brief(describe_call(second.call))}` failed twice in a row."
            )
    return None


def out_of_steps(history: History) -> Ending | None:
    budget = history.settings.max_steps
    if history.steps_used >= budget:
        return stopped("step_budget", f"The steps ran out (--max-steps {budget}).")
    return None


def out_of_tokens(history: History) -> Ending | None:
    budget = history.settings.max_tokens
    used = history.usage.prompt_tokens + history.usage.completion_tokens
    if budget is not None and used >= budget:
        return stopped("token_budget", f"The run used {used} tokens (--max-tokens {budget}).")
    return None
