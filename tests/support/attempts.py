"""Runs `steps` with a model that plays back attempts."""

from harness.models import Turn
from tests.support.runs import play

UNCONFIRMED = ("stopped", "unconfirmed")
CLAIMED = ("claimed", None)
POEM = "printf 'one wrold\\ntwo birds\\nthree trees\\nfour stones\\n' > a.txt"


def writing(kind, **replies):
    """Gives the next reply for the language that is asked for, and the last one for ever."""
    queues = {name: [text] if isinstance(text, str) else list(text) for name, text in replies.items()}

    async def reply(request):
        if request.prefill == "Kind:":
            return f" {kind}"
        name = request.prefill.rpartition("```")[2].split()[0] if "```" in request.prefill else "prose"
        if request.prefill == "-":
            name = "parts"
        if request.prefill.startswith("The mistake") and name != "prose":
            name = "edit"
        queue = queues.get(name) or [Turn(finish="length")]
        return queue.pop(0) if len(queue) > 1 else queue[0]

    return reply


async def attempt(box, setup, task, kind, *, settings=None, **replies):
    assert (await box.run(setup)).exit_code == 0
    return await play(box, writing(kind, **replies), task=task, strategy="steps", **(settings or {}))


async def printed(box, command):
    return (await box.run(command)).output.strip()
