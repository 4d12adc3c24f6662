"""A trial's events, as the lines that a person reads."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from bench.results.records import Trial
from harness.cli.console import printable

Tone = Literal["task", "model", "call", "output", "bad", "note", "prompt"]
_MAX_CHARACTERS = 4000


@dataclass(frozen=True)
class TranscriptLine:
    tone: Tone
    label: str
    text: str


def entries(trial: Trial, *, prompts: bool = False) -> list[TranscriptLine]:
    found = [TranscriptLine("task", "task", trial.instruction)]
    found += [TranscriptLine("note", "source", trial.source)] if trial.source else []
    for event in trial.events:
        found += _exchange(event) if event.get("type") == "exchange" and prompts else []
        found += (*_acts(event), *_notes(event))
    if trial.answer:
        found.append(
            TranscriptLine("model", "answer", trial.answer)
            if trial.claimed
            else TranscriptLine("note", "stopped", trial.answer)
        )
    if trial.detail:
        found.append(TranscriptLine("bad", "error" if trial.verdict == "error" else "grader", trial.detail))
    return [TranscriptLine(entry.tone, entry.label, _shorten(entry)) for entry in found]


def headline(trial: Trial) -> str:
    facts = [
        trial.kind,
        f"{trial.category}/{trial.level}",
        f"{trial.timing.total:.1f} s" if trial.timing else "",
    ]
    return f"{trial.verdict.upper():5} {trial_name(trial)} ({', '.join(filter(None, facts))})"


def trial_name(trial: Trial) -> str:
    return trial.task if trial.repeat == 1 else f"{trial.task} #{trial.repeat}"


def plain_transcript(trial: Trial, *, prompts: bool = False) -> str:
    lines = [f"=== {headline(trial)}"]
    for entry in entries(trial, prompts=prompts):
        lines.append(f"{entry.label:>9} | " + entry.text.replace("\n", f"\n{'':9} | "))
    return printable("\n".join(lines)) + "\n"


def _exchange(event: Mapping[str, Any]) -> Iterator[TranscriptLine]:
    for message in event["messages"]:
        yield TranscriptLine("prompt", f">{message['role']}", message["text"])
    if event["prefill"]:
        yield TranscriptLine("prompt", ">prefill", event["prefill"])
    yield TranscriptLine("prompt", "<reply", event["reply"])


def _acts(event: Mapping[str, Any]) -> Iterator[TranscriptLine]:
    match event:
        case {"type": "proposed", "turn": {"text": text}, "faults": faults, "dropped": dropped}:
            if text.strip():
                yield TranscriptLine("model", "model", text)
            yield from (
                TranscriptLine("bad", "fault", f"{fault['kind']}: {fault['problem']}") for fault in faults
            )
            yield from (entry for each in dropped for entry in _acts(each))
        case {"type": "rehearsed", "command": command, "objection": objection}:
            yield TranscriptLine("note", "fork", command)
            if objection:
                yield TranscriptLine("bad", "rejected", objection)
        case {"type": "call_finished", "call": call, "failed": failed}:
            yield TranscriptLine("call", "run", _call(call))
            output = "\n".join(filter(None, (event.get("output", "").rstrip(), event.get("remark"))))
            if failed:
                code = event.get("exit_code")
                yield TranscriptLine(
                    "bad", "failed" if code is None else f"exit {code}", output or event["observation"]
                )
            elif output:
                yield TranscriptLine("output", "output", output)
        case {"type": "call_dropped", "call": call, "why": why}:
            yield TranscriptLine("bad", "dropped", f"{_call(call)}\n{why}")


def _notes(event: Mapping[str, Any]) -> Iterator[TranscriptLine]:
    match event:
        case {"type": "strategy_chosen", "name": name, "why": why}:
            yield TranscriptLine("note", "strategy", f"{name}: {why}" if why else name)
        case {"type": "nudged", "text": text}:
            yield TranscriptLine("note", "nudge", text)
        case {"type": "elided"}:
            yield TranscriptLine("note", "context", "older output was shortened")
        case {"type": str(kind)} if kind not in _SHOWN_ELSEWHERE_OR_NOT_AT_ALL:
            fields = {key: value for key, value in event.items() if key not in ("type", "at")}
            yield TranscriptLine("note", kind, json.dumps(fields, ensure_ascii=False))


_SHOWN_ELSEWHERE_OR_NOT_AT_ALL = {
    *("started", "step_began", "asked", "exchange", "proposed", "rehearsed", "finished"),
    *("call_started", "call_finished", "call_dropped"),
}


def _call(call: Mapping[str, Any]) -> str:
    if call["name"] == "run_shell":
        return f"$ {call['arguments']['command']}"
    return "\n".join([call["name"], *(f"{key}: {value}" for key, value in call["arguments"].items())])


def _shorten(entry: TranscriptLine) -> str:
    text, half = entry.text.strip("\n"), _MAX_CHARACTERS // 2
    if len(text) <= _MAX_CHARACTERS or entry.tone == "prompt":
        return text
    return f"{text[:half]}\n[{len(text) - _MAX_CHARACTERS:,} characters left out]\n{text[-half:]}"
