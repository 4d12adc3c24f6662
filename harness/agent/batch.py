"""From a turn to the calls that may run: recovery, then the batch check."""

import json
from collections.abc import Collection, Sequence

from harness.agent.journal.events import CallDropped, Proposed
from harness.calls import Call, Fault, check_call, is_effectful
from harness.models import NativeCall, Turn
from harness.recovery.layers import recover_attempts

MOST_CALLS = 32


def read_turn(turn: Turn, *, without: Collection[str] = (), layer: str = "native") -> Proposed:
    attempts = _attempts(turn, without, layer)
    calls = [attempt for attempt in attempts if isinstance(attempt, Call)]
    faults = [attempt for attempt in attempts if isinstance(attempt, Fault)]
    if broken := _broken_envelope(attempts):
        return Proposed(turn=turn, faults=(Fault(kind="broken_envelope", problem=broken, raw=_raw(turn)),))
    if any(fault.kind == "broken_envelope" or is_effectful(fault.name) for fault in faults):
        voided = (CallDropped(call=call, why="another call in the same reply was faulty") for call in calls)
        return Proposed(turn=turn, faults=tuple(faults), dropped=tuple(voided))
    distinct: list[Call] = []
    dropped: list[CallDropped] = []
    for call in calls:
        if any(call.same_as(earlier) for earlier in distinct):
            dropped.append(CallDropped(call=call, why="it repeats an earlier call in the same reply"))
        else:
            distinct.append(call)
    return Proposed(turn=turn, calls=tuple(distinct), faults=tuple(faults), dropped=tuple(dropped))


def _attempts(turn: Turn, without: Collection[str], layer: str) -> list[Call | Fault]:
    if turn.finish == "unparsable_call":
        problem = "Your tool call could not be parsed, so nothing ran. Send it again as valid JSON."
        return [Fault(kind="broken_envelope", problem=problem, raw=turn.text)]
    if turn.calls:
        return [_check_native(call, turn, layer) for call in turn.calls]
    if layer == "steps":  # its text is a command's output, and not the model's words
        return []
    recovered = recover_attempts(turn.text, without=without, truncated=turn.finish == "length")
    return [one.model_copy(update={"id": f"text-{number}"}) for number, one in enumerate(recovered)]


def _check_native(call: NativeCall, turn: Turn, layer: str) -> Call | Fault:
    raw = call.arguments if isinstance(call.arguments, str) else json.dumps(call.arguments)
    checked = check_call(call.name, call.arguments, raw=raw, layer=layer, call_id=call.id)
    if isinstance(checked, Fault) and turn.finish == "length" and call is turn.calls[-1]:
        problem = "Your reply hit its length limit inside this call, so it did not run. Send a shorter one."
        return checked.model_copy(update={"kind": "cut_off", "problem": problem})
    return checked


def _broken_envelope(attempts: Sequence[Call | Fault]) -> str | None:
    if len(attempts) > MOST_CALLS:
        return f"Your reply held over {MOST_CALLS} calls, so none ran. Send a few at a time."
    if len({attempt.id for attempt in attempts}) < len(attempts):
        return "Two of your calls had the same id, so none ran. Send them one at a time."
    return None


def _raw(turn: Turn) -> str:
    return json.dumps([call.model_dump() for call in turn.calls]) if turn.calls else turn.text
