"""What the model is asked. Each prompt starts with fixed examples, which a server reads only once."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Literal, NamedTuple, get_args

from harness.agent.describe import head_and_tail
from harness.agent.facts import Facts
from harness.agent.run import Run
from harness.agent.strategies.steps.recipes import Hint
from harness.models import Message, Request
from harness.yaml_files import read_yaml

Kind = Literal["answer", "number", "change", "run", "fix", "explain"]
QUESTIONS: tuple[Kind, ...] = ("answer", "number")
Language = Literal["bash", "python"]

_CLOSING_FENCE = "\n```"
_CODE_TOKENS = 250
_MORE_FOR_A_FILE = 750
_MOST_CLASSIFIED = 240
_QUOTED_OR_TILDE = re.compile(r"""("[^"\n]*"|`[^`]*`|(?<!\w)'[^'\n]*'(?!\w))|(?<!\S)~(?=/)""")
_USUAL_MODULES = set(
    "collections csv glob gzip hashlib io json math os pathlib re shutil sqlite3 subprocess sys".split()
)


class Mistake(NamedTuple):
    reply: str
    advice: str


@dataclass(frozen=True)
class Prompt:
    request: str
    facts: Facts
    hints: Sequence[Hint] = ()
    news: str = ""
    """What earlier attempts found out."""
    background: str = ""
    mistake: Mistake | None = None
    folder: str = ""
    """Where the code starts, if that is not the working directory."""
    first_word: str = ""

    def following(self, hint: Hint) -> "Prompt":
        """With little else to look at, and its first word to go on from, the model keeps to the hint."""
        facts = replace(self.facts, text=self.facts.text if hint.seen else self.facts.listing)
        first_word = re.match(r"\w+(?= )", hint.run)
        return replace(self, facts=facts, hints=[hint], first_word=first_word[0] if first_word else "")

    def messages(self, language: Language) -> tuple[Message, ...]:
        """The nearest hint stands last, where the model heeds it most."""
        chat = list(fixed_messages(language))
        for hint in reversed(self.hints):
            is_python = language == "python" and hint.python
            code = f"python\n{hint.python}" if is_python else f"bash\n{self._entering}{hint.run}"
            chat += [_asking(hint.ask, hint.seen), Message(role="assistant", text=f"```{code}\n```")]
        request = self._without_tilde if language == "python" else self.request
        chat.append(_asking(request, self.background, self.facts.text, self.news))
        if self.mistake:
            chat.append(Message(role="assistant", text=self.mistake.reply))
            chat.append(Message(role="user", text=self.mistake.advice))
        return tuple(chat)

    def start(self, language: Language) -> str:
        """How the reply begins. Shown a `cd`, the model still leaves it out, or its quotes."""
        if language == "bash":
            return f"{self._entering}{self.first_word}".rstrip()
        # Left to itself, it goes on in bash.
        return f"import os, subprocess\nos.chdir({self.folder!r})\n" if self.folder else "import"

    @property
    def _without_tilde(self) -> str:
        """Python takes a ~ literally. In quotes it may be text to write."""
        return _QUOTED_OR_TILDE.sub(lambda found: found[1] or self.facts.survey.home, self.request)

    @property
    def _entering(self) -> str:
        return f"cd {shlex.quote(self.folder)} && " if self.folder else ""


async def ask_kind(run: Run, request: str) -> Kind | None:
    messages = (*fixed_messages("kind"), _asking(head_and_tail(request, _MOST_CLASSIFIED)))
    turn = await run.ask(Request(messages=messages, prefill="Kind:", max_tokens=2))
    kinds: tuple[Kind, ...] = get_args(Kind)
    return next((kind for kind in kinds if turn.text.strip().lower().startswith(kind)), None)


async def ask_code(run: Run, prompt: Prompt, language: Language, *, seed: int = 0) -> str:
    """Empty if it was cut off. With a seed, the model is sampled."""
    request = Request(
        messages=prompt.messages(language),
        seed=seed,
        temperature=0.7 if seed else 0,
        max_tokens=_CODE_TOKENS + len(prompt.request) // 4,
    )
    code = await ask_fenced(run, request, "", language, prompt.start(language))
    return _with_imports(code) if language == "python" else code


def _with_imports(code: str) -> str:
    """The model writes its imports before it knows which it needs."""
    used = set(re.findall(r"(?<![\w./'\"-])(\w+)\.\w", code)) & _USUAL_MODULES
    missing = [name for name in sorted(used) if not re.search(rf"import .*\b{name}\b", code)]
    return f"import {', '.join(missing)}\n{code}" if missing else code


async def ask_fenced(run: Run, request: Request, opening: str, language: str, start: str = "") -> str:
    fenced: dict[str, object] = {"prefill": f"{opening}```{language}\n{start}", "stop": (_CLOSING_FENCE,)}
    if start and run.on_text:
        run.on_text(start)
    turn = await run.ask(request.model_copy(update=fenced), shown=True)
    if turn.finish == "length" and "<<" in turn.text:  # a file may be long. Anything else is rambling
        fenced |= {"prefill": f"{fenced['prefill']}{turn.text}", "max_tokens": _MORE_FOR_A_FILE}
        rest = await run.ask(request.model_copy(update=fenced), shown=True)
        turn = rest.model_copy(update={"text": turn.text + rest.text})
    text = re.sub(r"\A\s*```\w*\n", "", turn.text)
    # With no real prefill, a model may start over.
    goes_on = not text.startswith(start) and (start.endswith("\n") or text.startswith(" "))
    code = (start * goes_on + text).strip("\n")
    return "" if turn.finish == "length" or "\0" in code else code.rstrip()


def _asking(request: str, *shown: str) -> Message:
    return Message(role="user", text="\n\n".join(filter(None, (*shown, f"Request: {request}"))))


@cache
def fixed_messages(name: str) -> tuple[Message, ...]:
    fixed = read_yaml((Path(__file__).with_name("examples") / f"{name}.yaml").read_bytes())
    shown = (Message(role=role, text=text) for one in fixed["examples"] for role, text in one.items())
    return (Message(role="system", text=fixed["system"]), *shown)
