"""The AI without drive: one answer in the chat. It is offered no tools, and nothing it writes is run."""

from harness.models import Message, Provider, Request
from harness.recovery.prose import clean_summary
from harness.room.text import shorten

_ROLE = (
    "You advise people who share a Linux terminal. You cannot run anything, so never say that you did. "
    "Answer in a few short sentences, and give a command to try where one helps."
)
_OUT_OF_ROOM = (
    "I ran out of tokens while thinking. Raise `context` or `max_output_tokens` in the model's profile, "
    "or set `think: low`."
)
_SCREEN_CHARACTERS = 1500


async def advise(provider: Provider, question: str, screen: str) -> str:
    prompt = f"The terminal shows:\n```\n{screen.strip()[-_SCREEN_CHARACTERS:]}\n```\n\n{question}"
    messages = (Message(role="system", text=_ROLE), Message(role="user", text=prompt))
    turn = await provider.complete(Request(messages=messages, max_tokens=400))
    answer = shorten(clean_summary(turn.text).strip(), 30, 2000)
    return answer or (_OUT_OF_ROOM if turn.finish == "length" else "I have no answer to that.")
