"""Which attempt runs when nothing confirms any."""

import pytest

from tests.support.attempts import POEM, UNCONFIRMED, attempt, printed
from tests.support.boxes import emptied_box, shared_box  # noqa: F401  (the box)

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_of_two_new_texts_that_differ_pythons_is_the_likelier(box):
    played = await attempt(box, "", "make n", "change", bash="echo 1 > n", python="open('n', 'w').write('2')")
    assert (played.ending, await printed(box, "cat n")) == (UNCONFIRMED, "2")


async def test_a_harmless_attempt_wins_over_an_earlier_harmful_one(box):
    replies = ["rm a.txt", "sed -i s/wrold/world/ a.txt"]
    played = await attempt(box, POEM, "remove the typo from a.txt", "change", bash=replies)
    assert (played.ending, played.commands) == (UNCONFIRMED, replies[1:])


async def test_an_attempt_that_miscopies_a_name_from_the_request_is_the_less_likely(box):
    bash = ["sed -i s/sum/all_sum/ a.txt", "sed -i s/sum/net_sum/ a.txt"]
    await attempt(box, "echo the sum is 4 > a.txt", "call sum net_sum", "change", bash=bash)
    assert await printed(box, "cat a.txt") == "the net_sum is 4"


async def test_a_one_that_both_languages_find_is_likelier_than_a_lone_other_number(box):
    played = await attempt(box, "", "how many?", "number", bash=["echo 3", "echo 1"], python="print(1)")
    assert (played.ending, played.outcome.answer) == (UNCONFIRMED, "1")


async def test_an_attempt_that_leaves_its_new_file_empty_loses_to_one_that_fills_it(box):
    bash = ["grep x a.txt > out || true", "grep 2 a.txt > out"]
    played = await attempt(box, "seq 3 > a.txt", "pick from a.txt into out", "change", bash=bash)
    assert (played.ending, await printed(box, "cat out")) == (UNCONFIRMED, "2")


async def test_of_two_links_the_first_is_made_since_a_link_is_no_computed_text(box):
    python = "import os\nos.symlink('b', 'link')"
    await attempt(box, "touch a b", "make a link", "change", bash="ln -s a link", python=python)
    assert await printed(box, "readlink link") == "a"


async def test_a_name_with_a_space_beats_its_two_words(box):
    replies = {"bash": "mkdir old maps", "python": "import os\nos.mkdir('old maps')"}
    played = await attempt(box, "", "make the folder old maps", "change", **replies)
    assert (played.ending, await printed(box, "ls -1N")) == (UNCONFIRMED, "old maps")
