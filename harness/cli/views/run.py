"""Draws a run's events, live or from a journal."""

import difflib
import time

from rich.console import Console
from rich.live import Live
from rich.spinner import Spinner
from rich.text import Text

from harness.agent.describe import answer_despite_checks, brief, count, describe_call, head_and_tail
from harness.agent.journal import events as ev
from harness.agent.outcome import Command, Outcome
from harness.calls import Call
from harness.cli.console import printable
from sandbox.network.messages import for_user
from sandbox.results import FileChanges

STATUS_STYLES = {"verified": "green", "claimed": "yellow", "stopped": "red", "paused": "blue"}

_HEADLINES = {
    "verified": "✔ verified",
    "claimed": "? claimed",
    "stopped": "✘ stopped",
    "paused": "‖ paused",
}
_MOST_LIVE_CHARACTERS = 8000
_MOST_FILE_LINES = 20
_MOST_PATHS = 12
_MOST_DRAFT_LINES = 6
_MOST_ANSWER_LINES = 30
_MOST_ANSWER_CHARACTERS = 2400


class RunView:
    def __init__(self, console: Console, *, live: bool, echo_task: bool = True) -> None:
        self._console = console
        self._is_live = live
        self._echo_task = echo_task
        self._spinner: Live | None = None
        self._step = ""
        self._draft = ""
        self._attempts = 0
        self._evidence = ""
        self._streamed = 0
        self._mid_line = False
        self._shown_call: Call | None = None
        self._summary_is_output = False
        self._connections: list[ev.Connected] = []
        self._how_to_allow = "/allow"

    def show(self, event: ev.Event) -> None:
        if not isinstance(event, ev.Asked | ev.Rehearsed | ev.Looked | ev.Elided | ev.StrategyChosen):
            self.stop()
        self._show_turn(event)
        self._show_call(event)
        self._show_refusals(event)
        self._show_verdict(event)

    def show_output(self, text: str) -> None:
        room = _MOST_LIVE_CHARACTERS - self._streamed
        self._streamed += len(text)
        if room > 0:
            self.write(text[:room])

    def show_text(self, text: str) -> None:
        """A piece of the attempt that the model is writing. It stands under the spinner."""
        self._draft += text

    def stop(self) -> None:
        if self._spinner:
            self._spinner.stop()
            self._spinner = None

    def _show_turn(self, event: ev.Event) -> None:
        match event:
            case ev.Started() if self._echo_task:
                self._print(event.task, "bold")
                self._print(f"{event.model.name} · run {event.run_id}", "dim")
            case ev.StrategyChosen() if event.why:
                self._print(f"strategy: {event.name}, since {event.why}", "dim")
            case ev.StepBegan():
                self._step = f"step {event.step}/{event.budget}"
                self._spin(f"{self._step} · thinking")
            case ev.SpelledOut():
                self._print(f"taken as: {event.request}", "cyan")
            case ev.Asked():
                self._draft = ""
            case ev.Rehearsed():
                self._show_attempt(event)
            case ev.Chosen():
                self._evidence = event.evidence
            case ev.Proposed():
                self._show_proposal(event)
            case ev.Elided():
                self._print(f"elided the outputs of {count(event.turns, 'turn')} to fit the context", "dim")
            case ev.Resumed():
                self._print("resumed", "blue")

    def _show_attempt(self, tried: ev.Rehearsed) -> None:
        self._attempts += 1
        self._print(f"attempt {self._attempts}, in a fork: {brief(tried.command, 140)}", "dim")
        if tried.objection or tried.result:
            self._print(
                f"  {brief(tried.objection or tried.result, 140)}", "dim yellow" if tried.objection else "dim"
            )

    def _show_proposal(self, proposed: ev.Proposed) -> None:
        layers = sorted({call.layer for call in proposed.calls} - {"native", "steps"})
        self._console.print()
        self._print(
            self._step + (f" · call recovered from text ({', '.join(layers)})" if layers else ""), "cyan"
        )
        is_the_models = not self._summary_is_output  # `steps` closes with words of its own
        if is_the_models and not (proposed.calls or proposed.faults or proposed.dropped):
            self._print(f"model: {brief(proposed.turn.text, 200) or '(says nothing)'}", "dim italic")
        for fault in proposed.faults:
            self._print(f"faulty call: {brief(fault.raw)}", "yellow")
            self._print(fault.problem, "dim")
        for dropped in proposed.dropped:
            self._show_call(dropped)

    def _show_call(self, event: ev.Event) -> None:
        match event:
            case ev.ApprovalAsked():
                self._show_request(event.call, whole=True)
                self._show_preview(event.preview)
                for clause in event.damage:
                    self._print(f"damage: {clause}", "bold red")
            case ev.Decided() if event.decision.action == "approve":
                self._print("edited and approved" if event.decision.edited else "approved", "dim")
            case ev.CallStarted():
                if event.call != self._shown_call:
                    self._show_request(event.call, whole=False)
                self._streamed, self._shown_call = 0, None
            case ev.CallFinished():
                self._summary_is_output = event.call.layer == "steps"
                self._show_result(event)
            case ev.CallDropped():
                self._print(f"not run: {brief(describe_call(event.call), 60)} ({event.why})", "yellow")

    def _show_request(self, call: Call, *, whole: bool) -> None:
        self._shown_call = call
        self._print(("$ " if call.name == "run_shell" else "") + describe_call(call), "bold")
        old, new = call.arguments.get("old", ""), call.arguments.get("new", call.arguments.get("content", ""))
        lines = list(difflib.unified_diff(old.splitlines(), new.splitlines(), lineterm="", n=2))[3:]
        for line in lines if whole else lines[:_MOST_FILE_LINES]:
            self._print(f"  {line}", {"+": "green", "-": "red"}.get(line[:1], "dim"))
        if not whole and len(lines) > _MOST_FILE_LINES:
            self._print(f"  and {count(len(lines) - _MOST_FILE_LINES, 'more line')}", "dim")

    def _show_preview(self, preview: FileChanges | None) -> None:
        if preview is None:
            return
        if not preview:
            self._print("in a fork it changed no file", "dim")
        self._show_paths("would delete", preview.deleted, "red")
        self._show_paths("would change", preview.changed, "yellow")
        self._show_paths("would add", preview.added, "green")

    def _show_paths(self, label: str, paths: tuple[str, ...], style: str) -> None:
        if paths:
            more = f" and {len(paths) - _MOST_PATHS} more" if len(paths) > _MOST_PATHS else ""
            self._print(f"{label}: {', '.join(brief(path) for path in paths[:_MOST_PATHS])}{more}", style)

    def _show_result(self, result: ev.CallFinished) -> None:
        if not self._streamed:
            self.write(head_and_tail(result.output, _MOST_LIVE_CHARACTERS))
        elif self._streamed > _MOST_LIVE_CHARACTERS:
            self._print("[... the middle is left out ...]", "dim")
            self.write(result.output[-min(self._streamed - _MOST_LIVE_CHARACTERS, 1000) :])
        if result.exit_code is not None:
            self._print(f"exit {result.exit_code}", "red" if result.failed else "dim green")
        if result.remark:
            self._print(result.remark, "red" if result.failed else "yellow")

    def _show_refusals(self, event: ev.Event) -> None:
        """After the output of the command that met them."""
        if isinstance(event, ev.Started) and (name := event.origin.get("sandbox")):
            is_own = event.origin.get("owns_sandbox")
            self._how_to_allow = "--allow" if is_own else f"codriver sandbox allow {name}"
        elif isinstance(event, ev.Connected):
            self._connections.append(event)
        else:
            for line in for_user(self._connections, self._how_to_allow):
                self._print(line, "yellow")
            self._connections.clear()

    def _show_verdict(self, event: ev.Event) -> None:
        match event:
            case ev.Checked():
                for check in event.checks:
                    self._show_check(check)
            case ev.Nudged():
                self._print(
                    f"nudge {event.number}/{event.budget}: {brief(event.text.splitlines()[0], 240)}",
                    "magenta",
                )
            case ev.Finished():
                self._show_outcome(event.outcome)

    def _show_check(self, check: Command) -> None:
        if check.exit_code == 0:
            self._print(f"check passed: {check.command}", "green")
        else:
            self._print(f"check failed (exit {check.exit_code}): {check.command}", "red")
            self.write(head_and_tail(check.output, 1000))

    def _show_outcome(self, outcome: Outcome) -> None:
        style = STATUS_STYLES[outcome.status]
        note = outcome.reason or (self._evidence or "nothing has checked this") * (
            outcome.status == "claimed"
        )
        self._print("", "")
        self._console.print(
            Text.assemble((f" {_HEADLINES[outcome.status]} ", f"bold reverse {style}"), " ", (note, style))
        )
        self._show_summary(outcome)
        self._show_paths("files changed", outcome.changed_files, "dim")
        self._print(_figures(outcome), "dim")

    def _show_summary(self, outcome: Outcome) -> None:
        """An answer of `steps` is its commands' output, shown above. A model's own is shown only here."""
        shown = _ends_of(outcome.summary) if self._summary_is_output else outcome.summary
        self._print(shown, "")
        if not self._summary_is_output and (answer := answer_despite_checks(outcome)):
            self._print(answer, "")
        if shown != outcome.summary:
            self._print(f"The whole answer: codriver runs show {outcome.run_id} --json", "dim")

    def _spin(self, label: str) -> None:
        if self._is_live and self._console.is_terminal:
            spinner, began = Spinner("dots", style="cyan"), time.monotonic()

            def frame() -> Spinner:
                draft = printable(self._draft[-400:].strip()).split("\n")[-_MOST_DRAFT_LINES:]
                lines = [
                    f"{label} {time.monotonic() - began:.0f} s",
                    *(f"  {line}" for line in draft if line),
                ]
                spinner.update(text=Text("\n".join(lines), style="dim"))
                return spinner

            self._spinner = Live(
                get_renderable=frame, console=self._console, transient=True, refresh_per_second=6
            )
            self._spinner.start()

    def write(self, output: str) -> None:
        if output:
            self._console.file.write(printable(output))
            self._console.file.flush()
            self._mid_line = not output.endswith("\n")

    def end_line(self) -> None:
        if self._mid_line:
            self.write("\n")

    def _print(self, text: str, style: str) -> None:
        self.end_line()
        self._console.print(printable(text), style=style or None)


def _ends_of(text: str) -> str:
    lines, half = text.split("\n"), _MOST_ANSWER_LINES // 2
    if len(lines) > _MOST_ANSWER_LINES + 1:
        text = "\n".join(
            [*lines[:half], f"[... {len(lines) - 2 * half} lines are left out ...]", *lines[-half:]]
        )
    return head_and_tail(text, _MOST_ANSWER_CHARACTERS)


def _figures(outcome: Outcome) -> str:
    usage = outcome.usage
    tokens = f"{usage.prompt_tokens:,} tokens in"
    if usage.cached_tokens:
        about = "about " if usage.cached_is_estimate else ""
        tokens += f" ({about}{usage.cached_tokens / usage.prompt_tokens:.0%} reused)"
    steps = f"{outcome.steps_used}/{outcome.step_budget} steps"
    nudges = [count(outcome.nudges_used, "nudge")] if outcome.nudges_used else []
    return " · ".join(
        [steps, *nudges, f"{tokens}, {usage.completion_tokens:,} out", f"{outcome.seconds:.1f} s"]
    )
