"""An attempt in parts: the model splits the request into its actions, and writes a command for each.

A small model that fails a whole request often manages its parts, and each part finds a recipe of its own.
"""

from dataclasses import replace

from harness.agent.describe import brief
from harness.agent.facts import Facts
from harness.agent.run import Run
from harness.agent.strategies.steps.hints import FAR, find_hints
from harness.agent.strategies.steps.prompts import QUESTIONS, Kind, Prompt, ask_code, fixed_messages
from harness.models import Message, Request

_MOST_PARTS = 4
_LONGEST_REQUEST = 700


async def write_in_parts(run: Run, prompt: Prompt, kind: Kind | None) -> str:
    """Bash, or nothing if a part was cut off."""
    survey, parts = prompt.facts.survey, await _ask_parts(run, prompt.request)
    if len(parts) < 2 or kind in QUESTIONS:
        # The retelling drops details, but it finds recipes that a long or chatty request does not.
        text = " ".join(parts) or prompt.request
        hints = (
            prompt.hints
            if prompt.facts.test_command
            else await find_hints(run, survey, kind, text, least=FAR, but=prompt.hints)
        )
        return await _ask_bash(run, replace(prompt, hints=hints))
    commands: list[str] = []
    for part in parts:
        hints = await find_hints(run, survey, kind, part, least=FAR)
        done = "\n".join(f"Already done: {brief(one, 120)}" for one in parts[: len(commands)])
        command = await _ask_bash(run, replace(prompt, request=part, hints=hints[:1], news=done))
        if not command:
            return ""
        if "git clone" in command:  # the later parts are about the clone, which the facts do not know
            prompt = replace(prompt, facts=Facts("", replace(survey, entries={})))
        commands.append(f"(\n{command}\n)" if "cd " in command else command)
    return "\n".join(["set -e", *commands])


async def _ask_bash(run: Run, prompt: Prompt) -> str:
    return await ask_code(run, prompt, "bash", start=prompt.bash_start)


async def _ask_parts(run: Run, request: str) -> list[str]:
    """Empty if the request is too long to retell, or the model rambles."""
    if len(request) > _LONGEST_REQUEST:
        return []
    messages = (*fixed_messages("parts"), Message(role="user", text=request))
    turn = await run.ask(Request(messages=messages, prefill="-", stop=("\n\n",), max_tokens=90))
    parts = [line.lstrip("- ").strip() for line in turn.text.splitlines() if line.strip("- ")]
    return [] if turn.finish == "length" or len(parts) > _MOST_PARTS else parts
