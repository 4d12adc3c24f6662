"""Turn the lessons into tokens, by the starter's own server: python -m tuning.samples SAMPLES"""

import asyncio
import json
import posixpath
import random
import sys
from collections.abc import Sequence
from pathlib import Path

import httpx

from harness.models import Message
from harness.models.local.starter.server import starter_lease
from sandbox import Sandbox
from tuning.exchanges import LANGUAGES, Exchange, of_attempt, of_repair
from tuning.lessons import AttemptLesson, RepairLesson, read_lessons, set_up

_HINT_COUNTS = (0, 0, 1, 1, 1, 2)


async def write_samples(lessons: Sequence[AttemptLesson | RepairLesson], target: Path) -> None:
    dice = random.Random(0)
    with starter_lease() as lease, target.open("w") as file:
        url, transport = await lease.ready(), httpx.HTTPTransport(uds=lease.socket)
        server = httpx.Client(base_url=url, transport=transport, trust_env=False, timeout=60)
        async with Sandbox.start() as box:
            for number, lesson in enumerate(dice.sample(lessons, len(lessons))):
                await box.terminal.helper(set_up(lesson), timeout=30)
                exchange = await (
                    of_repair(box, lesson)
                    if isinstance(lesson, RepairLesson)
                    else of_attempt(box, lesson, LANGUAGES[number % 2], dice.choice(_HINT_COUNTS))
                )
                if exchange:
                    print(json.dumps(_sample(server, exchange)), file=file)
                else:
                    print(f"Left out, since the harness offers no edit of its fault: {lesson.ask}")


def _sample(server: httpx.Client, exchange: Exchange) -> dict[str, object]:
    tokens = _chat_tokens(server, exchange.messages)
    unasked = _chat_tokens(server, (*exchange.fixed, Message(role="user", text="?")))
    fixed = posixpath.commonprefix([tokens, unasked])
    replies = [
        {"prefill": _tokens(server, reply.prefill), "rest": _tokens(server, reply.rest)}
        for reply in exchange.replies
    ]
    return {"fixed": fixed, "prompt": tokens[len(fixed) :], "replies": replies}


def _chat_tokens(server: httpx.Client, messages: Sequence[Message]) -> list[int]:
    chat = [{"role": message.role, "content": message.text} for message in messages]
    reply = server.post("apply-template", json={"messages": chat})
    return _tokens(server, reply.raise_for_status().json()["prompt"])


def _tokens(server: httpx.Client, text: str) -> list[int]:
    reply = server.post("tokenize", json={"content": text, "parse_special": True})
    return list(reply.raise_for_status().json()["tokens"])


if __name__ == "__main__":
    asyncio.run(write_samples(read_lessons(), Path(sys.argv[1])))
