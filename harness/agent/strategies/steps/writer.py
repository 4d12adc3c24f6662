"""Have the model write attempts in ways that fail differently, and tell it what the earlier ones found."""

from dataclasses import replace
from typing import NamedTuple

from harness.agent.describe import brief, head_and_tail
from harness.agent.run import Run
from harness.agent.strategies.steps.attempts import Attempt, as_command, try_out
from harness.agent.strategies.steps.prompts import Kind, Language, Prompt, ask_code

_SHOW_THE_FAILURE = "Change nothing yet. Only run the program or the tests, to see the failure."


class Way(NamedTuple):
    language: Language
    has_hints: bool = False
    seed: int = 0
    only_shows_the_failure: bool = False


class Writer:
    def __init__(self, run: Run, prompt: Prompt, kind: Kind | None) -> None:
        self._run, self._prompt, self.kind = run, prompt, kind
        self._written: set[str] = set()
        self._mistakes: dict[str, str] = {}
        """The latest in each language. The other's would only be copied."""
        # Left to itself, the model goes on in bash.
        self._python_start = "import subprocess\n" if kind == "run" else "import"
        self.finding = ""
        """What every later attempt is told."""

    async def attempt(self, way: Way) -> Attempt | None:
        """None if the model wrote nothing new."""
        news = "\n\n".join(filter(None, (self._prompt.news, self.finding, self._mistakes.get(way.language))))
        prompt = replace(self._prompt, hints=self._prompt.hints if way.has_hints else (), news=news)
        if way.only_shows_the_failure:
            prompt = replace(prompt, request=f"{prompt.request}\n\n{_SHOW_THE_FAILURE}")
        start = self._python_start if way.language == "python" else ""
        code = await ask_code(self._run, prompt, way.language, start=start, seed=way.seed)
        command = as_command(code, way.language)
        if not code or command in self._written:
            return None
        self._written.add(command)
        attempt = await try_out(self._run.box, prompt.facts.scene, self.kind, way.language, command)
        self._learn(attempt, code)
        return attempt

    def _learn(self, attempt: Attempt, code: str) -> None:
        scene = self._prompt.facts.scene
        if (
            attempt.language == "bash"
            and "git " in code
            and attempt.rehearsal.effects.cwd == scene.repository
        ):
            folder = "" if scene.repository == scene.cwd else f"os.chdir({scene.shown(scene.repository)!r})\n"
            self._python_start = f"import os, subprocess\n{folder}"
        if attempt.side_effects:
            self.finding = f"Take care. Done in the plain way, {attempt.side_effects[0]}."
        elif attempt.failure or (attempt.objection and not attempt.rehearsal.output.strip()):
            # Shown a wrong command, the model writes it again. A wrong program it can often mend.
            tried = f"```python\n{head_and_tail(code, 600)}\n```\n" if attempt.language == "python" else ""
            self._mistakes[attempt.language] = f"{tried}An earlier try went wrong: {attempt.objection}"
        elif attempt.objection and not attempt.rehearsal.effects and attempt.language == "bash":
            self.finding = f"$ {brief(code, 200)}\n{head_and_tail(attempt.report, 500)}"  # it only looked
