"""The one loop. Every pass reads its place from the history, so a resumed run enters it like a new one."""

from harness.agent import gate, guards
from harness.agent.batch import read_turn
from harness.agent.execution import execute_call, run_checks
from harness.agent.journal.events import Nudged, StepBegan
from harness.agent.journal.history import Exchange
from harness.agent.outcome import Ending
from harness.agent.run import Run
from harness.agent.strategies import steps, tools
from harness.agent.strategies.auto import choose
from harness.agent.strategies.protocol import Strategy

_STRATEGIES: dict[str, Strategy] = {"tools": tools.propose, "steps": steps.propose}


async def loop(run: Run) -> Ending:
    history, ending = run.history, None
    while ending is None:
        last = history.exchanges[-1] if history.exchanges else None
        if last and last.pending:
            ending = await execute_call(run, last, last.pending[0])
        elif last and last.needs_gate:
            ending = await _pass_gate(run, last)
        elif last and (settled := steps.settle(history, last)):
            ending = settled
        else:
            ending = guards.out_of_steps(history) or guards.out_of_tokens(history) or await _take_turn(run)
    return ending


async def _take_turn(run: Run) -> Ending | None:
    history = run.history
    if (strategy := choose(history)) != history.strategy:
        run.emit(strategy)
    run.emit(StepBegan(step=history.steps_used + 1, budget=history.settings.max_steps))
    turn = await _STRATEGIES[strategy.name](run)
    if isinstance(turn, Ending):
        return turn
    layer = "steps" if strategy.name == "steps" else "native"
    run.emit(read_turn(turn, without=history.settings.without, layer=layer))
    return None


async def _pass_gate(run: Run, exchange: Exchange) -> Ending | None:
    history = run.history
    if history.results and history.results[-1].waiting_for_input and (end := await run.tools.late_end()):
        run.emit(end)
    turn = exchange.proposed.turn
    verdict = gate.judge(history, turn, await run_checks(run) if gate.needs_checks(history, turn) else ())
    if isinstance(verdict, Ending):
        return verdict
    budget = 0 if "nudges" in history.settings.without else history.settings.max_nudges
    if history.nudges_used >= budget:
        return verdict.otherwise
    run.emit(Nudged(text=verdict.text, number=history.nudges_used + 1, budget=budget))
    return None
