"""An attempt that nothing speaks against still needs something to speak for it."""

import pytest

from harness.models import Turn
from harness.paths import config_dir
from tests.support.boxes import emptied_box  # noqa: F401  (the box)
from tests.support.runs import play

pytestmark = pytest.mark.asyncio(loop_scope="module")

TASK = "what is the secret of k.txt?"


def unsure(text):
    return Turn(text=text, probabilities=(0.9, 0.1))


async def lead(box, *replies, task=TASK, **settings):
    await box.run("printf 'a\\nb\\n' > k.txt")
    return await play(box, *replies, task=task, strategy="steps", **settings)


async def test_a_sure_answer_is_taken_at_once(box):
    played = await lead(box, Turn(text="head -n 1 k.txt", probabilities=(0.9, 0.8)))
    assert (played.ending, len(played.requests)) == (("claimed", None), 1)


async def test_a_guess_is_shown_and_not_run(box):
    played = await lead(box, unsure("head -n 1 k.txt"), unsure("tail -n 1 k.txt"), "false")
    assert (played.ending, played.commands) == (("stopped", "no_good_attempt"), [])
    assert "`head -n 1 k.txt`: the model was unsure" in played.outcome.summary


async def test_two_guesses_with_the_same_effect_are_taken(box):
    played = await lead(box, unsure("head -n 1 k.txt"), unsure("sed -n 1p k.txt"))
    assert (played.ending, played.outcome.summary) == (("claimed", None), "a")


async def test_the_same_guess_twice_is_no_agreement(box):
    played = await lead(box, unsure("head -n 1 k.txt"), unsure("head -n1 k.txt"), without=("examples",))
    assert (played.ending, len(played.requests)) == (("stopped", "no_good_attempt"), 2)


async def test_a_long_request_that_no_recipe_is_near_needs_agreement(box):
    task = "Zibs wobble whenever quux frobs meet blorts, as my aunt warned. Pray unzib k.txt ere dawn."
    played = await lead(box, "echo c >> k.txt", task=f"{task} Thanks a lot, friend.")
    assert (played.commands, "no recipe is near" in played.outcome.summary) == ([], True)


async def test_a_guess_that_passes_the_checks_is_taken(box):
    task, checks = "save the secret of k.txt to s.txt", ("grep -qx a s.txt",)
    played = await lead(box, unsure("head -n 1 k.txt > s.txt"), task=task, verify=checks)
    assert (played.ending, len(played.requests)) == (("verified", None), 1)


def shown_example(request, place):
    """The command of an example in the prompt, where the nearest stands last."""
    return [message.text for message in request.messages if message.role == "assistant"][place][8:-4]


@pytest.mark.parametrize(("place", "doubt"), [(-1, None), (-2, "it follows a recipe that fits less well")])
async def test_of_two_near_recipes_the_model_must_take_the_nearer(box, place, doubt):
    (config_dir() / "recipes").mkdir(parents=True)
    (config_dir() / "recipes" / "own.yaml").write_text(
        "version: 1\nrecipes:\n"
        "- {ask: ['what is the zib of k.txt?', 'zib of k.txt'], run: head -n 1 k.txt}\n"
        "- {ask: ['what is the zib in k.txt?', 'zib in k.txt'], run: tail -n 1 k.txt}\n"
    )

    async def copy(request):
        return unsure(shown_example(request, place))

    played = await lead(box, copy, "false", task="what is the zib of k.txt?", without=("repairs", "matching"))
    objection = played.of("rehearsed")[0].objection
    assert (objection and objection.partition(",")[0]) == doubt
