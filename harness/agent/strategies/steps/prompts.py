"""What the model is asked. It repeats itself when shown its mistake, so each retry is another question."""

import posixpath
import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from harness.agent.describe import head_and_tail
from harness.agent.strategies.steps.brief import ADDS_CODE, Brief
from harness.agent.strategies.steps.library import NEAR, Example
from harness.agent.strategies.steps.question import Question, code_request
from harness.models import Message, Request

_SYSTEM = "You turn each request into a short bash command that does exactly what is asked."
_PYTHON_SYSTEM = "You write the shortest Python code that does exactly what is asked."
_FAR_BEHIND = 0.15
_FENCE = "```bash\n"


def questions(brief: Brief) -> Iterator[Question]:
    nearest, opening = brief.examples, _opening(brief)
    if opening.endswith(".py <<'EOF'\n"):
        yield _python_question(brief, opening)
    guided = [one for one in nearest if one.closeness >= NEAR and not opening]
    # A program's name alone is no guidance, and forcing it does more harm than good.
    if guided and brief.leading_example and _up_to_first_name(guided[0]).count(" ") >= 2:
        yield _led_by(guided.pop(0), brief)
    yield _question(brief, _rivals(nearest), opening)
    for example in guided:
        yield _led_by(example, brief)
    yield _question(brief, [], opening, temperature=0 if nearest else 0.8)


def _rivals(examples: Sequence[Example]) -> list[Example]:
    """The model borrows from every example that it sees, so those far behind the best are left out."""
    return [one for one in examples if one.closeness >= examples[0].closeness - _FAR_BEHIND]


def going_on_from(opening: str, brief: Brief) -> Question:
    return _question(brief, brief.examples, opening)


def _led_by(example: Example, brief: Brief) -> Question:
    opening = _up_to_first_name(example)
    question = _question(brief, [example], opening)
    if opening == example.recipe.run.strip():  # the recipe is whole, and more lines would do more than asked
        question = replace(question, request=question.request.model_copy(update={"stop": ("```", "\n")}))
    return replace(question, is_led=True)


def _question(brief: Brief, examples: Sequence[Example], opening: str, temperature: float = 0) -> Question:
    chat = [Message(role="system", text=_SYSTEM)]
    for example in reversed(examples):  # the nearest stands last, where the model heeds it most
        chat += _exchange(_request(example.recipe.seen, example.ask), example.recipe.run)
    for done in brief.done[-3:]:
        chat += _exchange(done.text, done.command)
    last = brief.done[-1] if brief.done else None
    output = f"Output: {head_and_tail(last.output.strip(), 300)}\n" if last and last.output.strip() else ""
    chat.append(Message(role="user", text=_request(output + brief.facts, brief.step.text)))
    writes_file = opening.endswith("<<'EOF'\n")
    request = Request(
        messages=tuple(chat),
        prefill=_FENCE + _entering(brief) + opening,
        stop=("```", "\nEOF") if writes_file else ("```",),
        temperature=temperature,
        max_tokens=300 if writes_file else 120 + len(brief.step.text) // 3,
        wants_probabilities=True,
    )
    return Question(request, partial(_command, opening, ""), examples=tuple(examples))


def _command(opening: str, first_lines: str, reply: str) -> str:
    """`opening` is the start of the command, which the harness has written."""
    starts_over = reply[:1].strip() and not opening.endswith("\n")  # as without real prefill
    text = (("" if starts_over else opening + first_lines) + reply).strip()
    if opening.endswith("<<'EOF'\n"):
        return text.split("\nEOF")[0].rstrip() + "\nEOF"
    # In a terminal these would open an editor, which they do not in a fork.
    text = re.sub(
        r"\bgit (?:merge|revert)\b(?![-\w]|.*--(?:no-edit|abort|continue))", r"\g<0> --no-edit", text
    )
    # After leaving the folder, the model only starts over.
    return (
        text.removeprefix("$ ")
        if "<<" in text
        else re.split(r"\ncd (?:\.\.|-)(?:\n|$)", _without_comments(text))[0]
    )


def _python_question(brief: Brief, opening: str) -> Question:
    """The model knows Python better than any recipe, and a near miss would mislead it."""
    function = re.search(r"\b\w+\([\w, ]*\)", brief.step.clause)
    start = f"def {function[0]}:\n" if function else "import sys\n" * brief.script_takes_arguments
    request = code_request(_PYTHON_SYSTEM, brief.step.text, f"```python\n{start}", 250)
    return Question(request, partial(_command, opening, start))


def _request(facts: str, ask: str) -> str:
    return f"{facts.strip()}\n\n{ask}".strip()


def _exchange(ask: str, command: str) -> list[Message]:
    return [Message(role="user", text=ask), Message(role="assistant", text=f"{_FENCE}{command.strip()}\n```")]


def _entering(brief: Brief) -> str:
    """Shown that it is in the repository already, the model does not go looking for it."""
    return "" if brief.base == brief.scene.cwd else f"cd {shlex.quote(brief.scene.shown(brief.base))}\n"


def _opening(brief: Brief) -> str:
    """Left to itself, the model runs a program's body instead of saving it."""
    if brief.script:
        return f"cat > {shlex.quote(brief.scene.shown(brief.scene.absolute(brief.script)))} <<'EOF'\n"
    sources = [
        path for path in brief.scene.named_in(brief.step.clause) if posixpath.splitext(path)[1] == ".py"
    ]
    if sources and re.search(ADDS_CODE, brief.step.clause, re.I):
        return f"cat >> {shlex.quote(brief.scene.shown(sources[0], brief.base))} <<'EOF'\n"
    return ""


def _up_to_first_name(example: Example) -> str:
    """The part of a recipe that is the same for every request. Given it, the model only fills in names."""
    run, said = example.recipe.run.strip(), f"{example.ask} {example.recipe.seen}".lower()
    program = re.match(r"git [a-z-]+|\w+(?= )", run)
    start = program.end() if program else 0
    for word in re.finditer(r"(?<![\w-])(?:\d+|\w\w+)", run[start:]):
        if re.search(rf"\b{re.escape(word[0].lower())}\b", said) or word[0].isdigit():
            head = run[: start + word.start()]
            return head[: max(head.rfind(" "), 0)]  # a space belongs to the next token
    return run


def _without_comments(command: str) -> str:
    lines = [line.removeprefix("$ ") for line in command.splitlines()]
    return "\n".join(line for line in lines if line.strip() and not line.startswith("# "))
