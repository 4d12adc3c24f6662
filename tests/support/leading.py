"""Runs `steps` on files that a test sets up, with a scripted model."""

from tests.support.runs import play


async def lead(box, setup, task, *replies, without=("examples", "selecting", "rewriting")):
    assert (await box.run(setup)).exit_code == 0
    return await play(box, *replies, task=task, strategy="steps", without=without)
