"""One call's way to the terminal (guards, approval, the tool), and the running of checks."""

from harness.agent import damage_guard, guards
from harness.agent.approval import Decision
from harness.agent.describe import brief, describe_call
from harness.agent.effects import list_damage
from harness.agent.journal import events as ev
from harness.agent.journal.history import Exchange
from harness.agent.outcome import Command, Ending
from harness.agent.run import Run
from harness.calls import Call, is_effectful
from sandbox.results import ShellState


async def execute_call(run: Run, exchange: Exchange, call: Call) -> Ending | None:
    if why := _reason_to_drop(exchange, call):
        run.emit(ev.CallDropped(call=call, why=why))
        return None
    if ending := guards.repeated_action(run.history, call):
        return ending
    is_unasked = run.approver is None and call.id not in exchange.decisions
    if is_unasked and (why := await damage_guard.reason_to_block(run, call)):
        run.emit(ev.CallDropped(call=call, why=why))
        return None
    decision = exchange.decisions.get(call.id) or await _seek_approval(run, exchange, call)
    match decision.action:
        case "pause":
            return _pause(call, exchange.awaiting)
        case "reject" | "taken_over":
            run.emit(ev.CallDropped(call=call, why=_refusal(decision)))
            return None
    await _perform(run, call, decision)
    return guards.repeated_failure(run.history)


def _reason_to_drop(exchange: Exchange, call: Call) -> str | None:
    """The later calls of a batch were written on the hope that the earlier ones would work."""
    if any(decision.action != "approve" for decision in exchange.decisions.values()):
        own = exchange.decisions.get(call.id)
        return None if own else "the user declined an earlier call in the same reply"
    if any(map(damage_guard.was_blocked, exchange.answers.values())):
        return "an earlier call in the same reply was held back"
    effects = [result for result in exchange.results if is_effectful(result.call.name)]
    if any(result.failed for result in effects):
        return "an earlier call in the same reply failed"
    if effects and effects[-1].waiting_for_input and call.name != "send_input":
        return "an earlier command in the same reply is waiting for input"
    return None


async def _seek_approval(run: Run, exchange: Exchange, call: Call) -> Decision:
    has_no_listener = call.name == "send_input" and not run.box.terminal.waiting_for_input
    if run.approver is None or not is_effectful(call.name) or has_no_listener:
        return Decision(action="approve")
    question = exchange.awaiting or await _question(run, call)
    run.emit(question)
    decision = await run.approver.decide(call, question.preview)
    if decision.action != "pause":
        run.emit(ev.Decided(call=call, decision=decision))
    return decision


async def _question(run: Run, call: Call) -> ev.ApprovalAsked:
    seen = await damage_guard.forecast(run, call)
    return ev.ApprovalAsked(
        call=call, preview=seen.preview, damage=list_damage(seen.damage), shell=await _changed_shell(run)
    )


def _pause(call: Call, question: ev.ApprovalAsked | None) -> Ending:
    damage = f" If it runs, {'; '.join(question.damage)}." if question and question.damage else ""
    return Ending(status="paused", summary=f"`{brief(describe_call(call))}` needs your approval.{damage}")


def _refusal(decision: Decision) -> str:
    what = (
        "the user rejected it"
        if decision.action == "reject"
        else "the user took over the terminal instead, so look at how things stand now"
    )
    return f"{what}, saying: {decision.comment}" if decision.comment else what


async def _perform(run: Run, proposed: Call, decision: Decision) -> None:
    call, preface = proposed, ""
    if decision.edited and not decision.edited.same_as(proposed):
        call = decision.edited.model_copy(update={"id": proposed.id})
        preface = f"The user edited your call before it ran: {brief(describe_call(call), 500)}\n"
    if decision.comment:
        preface += f"The user says: {decision.comment}\n"
    run.emit(ev.CallStarted(call=call))
    result = await run.tools.perform(call)
    news = {"observation": preface + result.observation, "shell": await _changed_shell(run)}
    run.emit(result.model_copy(update=news))


async def _changed_shell(run: Run) -> ShellState | None:
    shell = await run.box.shell_state()
    return None if shell == run.history.shell else shell


def close_unfinished_call(run: Run, cause: str) -> None:
    """A call that had started is never run again. All that can be said is that its end was not seen."""
    call = run.history.exchanges[-1].running if run.history.exchanges else None
    if call:
        remark = f"It was cut short when {cause}, and may have done all, part or none of its work."
        run.emit(ev.CallFinished(call=call, failed=True, observation=remark, remark=remark))


async def run_checks(run: Run) -> tuple[Command, ...]:
    checks = []
    for command in run.history.settings.checks:
        result = await run.box.check(command, timeout=run.history.settings.command_timeout)
        exit_code = (result.exit_code or 124) if result.timed_out else result.exit_code
        checks.append(Command(command=command, exit_code=exit_code, output=result.output))
    if checks:
        run.emit(ev.Checked(checks=tuple(checks)))
    return tuple(checks)
