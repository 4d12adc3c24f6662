"""For a question about code: have the model read the lines at stake, and answer in its own words."""

from typing import NamedTuple

from harness.agent.facts import Facts
from harness.agent.facts.names import is_source
from harness.agent.run import Run
from harness.agent.strategies.steps.passages import find_passages, named_definitions
from harness.models import Message, Request
from sandbox import Sandbox

_READER = "Answer from the code that is shown, in one to three plain sentences."


class CodeExcerpt(NamedTuple):
    text: str
    place: str
    is_named: bool
    """Whether the request names the definition. Otherwise it only shares words with the file."""


async def find_excerpt(box: Sandbox, facts: Facts, *, widely: bool) -> CodeExcerpt | None:
    """`widely` takes any code that may fit, since no command can answer the request."""
    survey = facts.survey
    named = await named_definitions(box, facts)
    if passages := (named or (await find_passages(box, facts) if widely else []))[:2]:
        places = [f"{survey.shown(one.path)}, from line {one.start + 1}" for one in passages]
        texts = (f"{place}:\n```\n{one.text}\n```" for place, one in zip(places, passages, strict=True))
        return CodeExcerpt("\n\n".join(texts), " and ".join(places), bool(named))
    unnamed = [path for path in facts.files if is_source(path) and path not in survey.named]
    if unnamed and survey.repository == survey.cwd:
        return CodeExcerpt(facts.clues, survey.shown(unnamed[0]), is_named=False)
    return None


async def ask_explanation(run: Run, excerpt: CodeExcerpt) -> str:
    question = f"{excerpt.text}\n\n{run.history.request}"
    messages = (Message(role="system", text=_READER), Message(role="user", text=question))
    return (await run.ask(Request(messages=messages, max_tokens=160), shown=True)).text.strip()
