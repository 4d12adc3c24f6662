"""A request to the model, with the way to make a command of its reply."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass

from harness.agent.strategies.steps.library import Example
from harness.models import Message, Request, Turn


@dataclass(frozen=True)
class Question:
    request: Request
    to_command: Callable[[str], str | None]
    examples: tuple[Example, ...] = ()
    """Those that the model is shown, the nearest first."""
    is_led: bool = False
    """Whether the example starts the command. The model then follows it, close or not."""

    def command(self, turn: Turn) -> str | None:
        """None for a reply that was cut off, since half a command must never run."""
        command = self.to_command(turn.text.split("```")[0]) if turn.finish == "stop" else None
        return command if command and "\0" not in command else None


def code_request(system: str, ask: str, prefill: str, max_tokens: int, temperature: float = 0) -> Request:
    """`prefill` opens a fenced block, and the reply ends with it."""
    return Request(
        messages=(Message(role="system", text=system), Message(role="user", text=ask)),
        prefill=prefill,
        stop=("```",),
        temperature=temperature,
        max_tokens=max_tokens,
        wants_probabilities=True,
    )


def saving(name: str, content: str, *, append: bool = False) -> str | None:
    """The command that writes a file. None if the content would end the here-document early."""
    if "\nEOF\n" in f"\n{content}\n":
        return None
    return f"cat {'>>' if append else '>'} {shlex.quote(name)} <<'EOF'\n{content.rstrip()}\nEOF"
