"""An attempt in parts: the model splits the request into its actions, and writes a command for each.

A small model that fails a whole request often manages its parts, and each part finds a recipe of its own.
"""

from dataclasses import replace

from harness.agent.describe import brief
from harness.agent.effects import rehearse
from harness.agent.facts import Facts
from harness.agent.facts.survey import ListedFile, Survey
from harness.agent.run import Run
from harness.agent.strategies.steps.attempts import REHEARSAL_SECONDS
from harness.agent.strategies.steps.hints import CLOSE, FAR, find_hints
from harness.agent.strategies.steps.preparation import repository_to_enter
from harness.agent.strategies.steps.prompts import QUESTIONS, Kind, Prompt, ask_code, fixed_messages
from harness.models import Message, Request

_MOST_PARTS = 4
_LONGEST_REQUEST = 700


async def write_in_parts(run: Run, prompt: Prompt, kind: Kind | None, error: str) -> str:
    """Bash, or nothing if a part was cut off. `error` is what the first attempt failed with, if it did."""
    parts = await _ask_parts(run, prompt.request)
    if len(parts) < 2 or kind in QUESTIONS:
        return await ask_code(run, await _with_new_hints(run, prompt, kind, " ".join(parts), error), "bash")
    commands: list[str] = []
    first = prompt.facts.survey
    for part in parts:
        survey = prompt.facts.survey
        hints = await find_hints(run.history.settings, survey, kind, part, least=FAR)
        done = "\n".join(f"Already done: {brief(one, 120)}" for one in parts[: len(commands)])
        asking = replace(prompt, request=part, hints=hints[:1], news=done)
        folder = repository_to_enter(replace(survey, request=part), hints[:1])
        if folder and not asking.folder and not _names_another(replace(first, request=part), folder):
            asking = replace(asking, folder=folder)
        if error and hints and hints[0].closeness >= CLOSE:
            asking = asking.following(hints[0])
        command = await ask_code(run, asking, "bash")
        if not command:
            return ""
        commands.append(f"(\n{command}\n)" if "cd " in command else command)
        if len(commands) < len(parts):
            prompt = await _after(run, prompt, "\n".join(commands))
    return "\n".join(["set -e", *commands])


async def _after(run: Run, prompt: Prompt, script: str) -> Prompt:
    """Once a part has made a repository, the facts are out of date, and the later parts are about it."""
    tried = await rehearse(run.box, script, timeout=REHEARSAL_SECONDS)
    made = [one.path.removesuffix("/.git") for one in tried.effects.repositories if not one.before]
    if len(made) != 1 and not tried.missed_network:  # a clone from a host fails in a fork
        return prompt
    entries = {f"{path}/.git": ListedFile(True, 0, "") for path in made}
    return replace(prompt, facts=Facts("", replace(prompt.facts.survey, entries=entries)))


def _names_another(survey: Survey, repository: str) -> bool:
    return any(f"{path}/.git" in survey.entries and path != repository for path in survey.named)


async def _with_new_hints(run: Run, prompt: Prompt, kind: Kind | None, retold: str, error: str) -> Prompt:
    """The retelling drops details, but it finds recipes that a long or chatty request does not."""
    survey = prompt.facts.survey
    if kind == "run" and [hint.run for hint in prompt.hints] == [prompt.facts.test_command]:
        return prompt.following(prompt.hints[0])
    if error:
        hints = await find_hints(run.history.settings, survey, kind, f"{retold} {prompt.request} {error}")
        if hints:
            return prompt.following(hints[0])
    hints = await find_hints(
        run.history.settings, survey, kind, retold or prompt.request, least=FAR, but=prompt.hints
    )
    return replace(prompt, hints=hints)


async def _ask_parts(run: Run, request: str) -> list[str]:
    """Empty if the request is too long to retell, or the model rambles."""
    if len(request) > _LONGEST_REQUEST:
        return []
    messages = (*fixed_messages("parts"), Message(role="user", text=request))
    turn = await run.ask(Request(messages=messages, prefill="-", stop=("\n\n",), max_tokens=90))
    parts = [line.lstrip("- ").strip() for line in turn.text.splitlines() if line.strip("- ")]
    return [] if turn.finish == "length" or len(parts) > _MOST_PARTS else parts
