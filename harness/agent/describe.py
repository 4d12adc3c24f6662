"""Plain words for calls and outcomes, and ways to shorten text."""

from harness.agent.outcome import Outcome
from harness.calls import Call


def describe_call(call: Call) -> str:
    match call.name, call.arguments:
        case "run_shell", {"command": command}:
            return command
        case "write_file", {"path": path, "content": content}:
            return f"write {path} ({count(len(content.splitlines()), 'line')})"
        case "send_input", {"text": text}:
            return f"type {text!r}"
        case _, {"path": path}:
            return f"{call.name.removesuffix('_file').replace('_', ' ')} {path}"
        case "try_in_fork", {"command": command}:
            return f"try in a fork: {command}"
        case _:
            return " ".join([call.name.replace("_", " "), *call.arguments.values()])


def describe_outcome(outcome: Outcome) -> str:
    reason = f" ({outcome.reason})" if outcome.reason else ""
    return f"{outcome.status}{reason}: {outcome.summary}\n{answer_despite_checks(outcome)}".rstrip("\n")


def answer_despite_checks(outcome: Outcome) -> str:
    """A question deserves its answer, also in a project whose checks fail."""
    return f"Its answer: {outcome.answer}" if outcome.reason == "checks_failed" and outcome.answer else ""


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def brief(text: str, limit: int = 100) -> str:
    """One line of at most `limit` characters."""
    line = " ".join(text.split())
    return line if len(line) <= limit else line[: limit - 1] + "…"


def head_and_tail(text: str, limit: int) -> str:
    if len(text) <= limit:
        return text
    head, tail = text[: limit // 2], text[-(limit // 2) :]
    return f"{head}\n[... the middle is left out ...]\n{tail}"


def as_untrusted(text: str) -> str:
    """Between tags that the text cannot close."""
    return "\n".join(["<untrusted>", text.replace("</untrusted", "<\\/untrusted"), "</untrusted>"])


def is_bookkeeping(path: str) -> bool:
    """Whether git, Python or pytest keeps this path for itself."""
    is_cache = not {".git", "__pycache__", ".pytest_cache"}.isdisjoint(path.split("/"))
    return is_cache or path.startswith("/tmp/pytest-of-")
