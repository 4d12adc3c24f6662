"""What `steps` asks the model in a lesson, and what the model should reply."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from harness.agent import RunSettings, run_task
from harness.agent.strategies.steps.preparation import prepare
from harness.agent.strategies.steps.prompts import CLOSING_FENCE, Language, Prompt, fixed_messages
from harness.models import Message, ModelError, ModelInfo, Request, Turn
from sandbox import Sandbox
from tuning.lessons import AttemptLesson, RepairLesson

LANGUAGES: tuple[Language, ...] = ("bash", "python")


class Reply(NamedTuple):
    prefill: str
    rest: str


class Exchange(NamedTuple):
    messages: tuple[Message, ...]
    fixed: tuple[Message, ...]
    """Those of the messages that every such request starts with."""
    replies: list[Reply]


async def of_attempt(box: Sandbox, lesson: AttemptLesson, language: Language, hints: int) -> Exchange:
    """One language's prompt teaches the replies in both, since a prompt costs more than they do."""
    prompt = await prepare(box, lesson.ask, lesson.kind, RunSettings())
    prompt = replace(prompt, hints=prompt.hints[:hints])
    if len(list(_replies(lesson, prompt))) < len(LANGUAGES):
        prompt = replace(prompt, folder="")  # the lesson starts elsewhere than the harness would
    return Exchange(prompt.messages(language), fixed_messages(language), list(_replies(lesson, prompt)))


def _replies(lesson: AttemptLesson, prompt: Prompt) -> Iterator[Reply]:
    for language, code in zip(LANGUAGES, (lesson.bash, lesson.python), strict=True):
        if prompt.folder:
            name = prompt.facts.survey.shown(prompt.folder)
            code = code.replace(f"cd {name} ", f"cd {prompt.folder} ", 1)
            code = code.replace(f"chdir({name!r})", f"chdir({prompt.folder!r})", 1)
        if code.startswith(start := prompt.start(language)):
            yield Reply(f"```{language}\n{start}", code.removeprefix(start) + CLOSING_FENCE)


async def of_repair(box: Sandbox, lesson: RepairLesson) -> Exchange | None:
    """None if the harness never shows the faulty lines."""
    teacher = _Teacher(lesson)
    await run_task(lesson.ask, box, teacher, settings=RunSettings(strategy="steps"))
    return teacher.exchange


class _Teacher:
    """Stands in for the model up to the edit, and then ends the run."""

    def __init__(self, lesson: RepairLesson) -> None:
        self._lesson, self._replies, self._shows = lesson, list[Reply](), iter([lesson.show])
        self.exchange: Exchange | None = None

    async def info(self) -> ModelInfo:
        return ModelInfo(name="teacher", context_tokens=8192, prefill=True)

    async def complete(self, request: Request, on_text: Callable[[str], None] | None = None) -> Turn:
        lesson, prefill = self._lesson, request.prefill
        shown = re.search(r"^From \S+:\n```\w*\n(.*)\n```\n\nRequest", request.messages[-1].text, re.S | re.M)
        if not (shown and lesson.wrong in shown[1]):
            return Turn(text="fix" if prefill == "Kind:" else next(self._shows, ""))
        if "\n" not in prefill:
            return self._reply(prefill, f" {lesson.mistake}", "\n\n")
        heading, _, start = re.split(r"(```\w*\n)", prefill)[-3:]
        if "wrong line" in heading:
            return self._reply(prefill, lesson.wrong, CLOSING_FENCE)
        code = lesson.right if "Replace it" in heading else shown[1].replace(lesson.wrong, lesson.right)
        if code.startswith(start):
            self._reply(prefill, code.removeprefix(start), CLOSING_FENCE)
            self.exchange = Exchange(request.messages, request.messages[:1], self._replies)
        raise ModelError("The lesson is over.")

    def _reply(self, prefill: str, text: str, stop: str) -> Turn:
        self._replies.append(Reply(prefill, text + stop))
        return Turn(text=text)
