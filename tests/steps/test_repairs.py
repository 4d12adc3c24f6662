"""A command that is nearly right is put right without asking the model again."""

import pytest

from tests.support.boxes import emptied_box  # noqa: F401  (the box)
from tests.support.leading import lead

pytestmark = pytest.mark.asyncio(loop_scope="module")

REPOSITORY = "git init -qb main; mkdir doc; touch doc/a doc/b k.key; git add doc; git commit -qm one"


@pytest.mark.parametrize(
    ("setup", "task", "reply", "check"),
    [
        ("printf '2\\n3\\n1\\n' > a.txt", "sort a.txt by number", "sort -nr -o a.txt a.txt", "sort -c a.txt"),
        (
            "mkdir pen; touch pen/a",
            "give others write access to pen recursively",
            "chmod o+w pen",
            "find pen/a -perm -o+w | grep a",
        ),
        (
            "touch a.txt",
            "set the mtime of a.txt to 2031-05-06",
            "touch -t 203105060000 a.txt",
            "date -r a.txt | grep 2031",
        ),
        ("echo pin 12 > a.txt", "redact the digits in a.txt", "sed 's/[0-9]/x/g' a.txt", "grep xx a.txt"),
        (
            "touch -d 2001-01-01 a.txt",
            "copy a.txt to b.txt, preserving its mtime",
            "cp a.txt b.txt",
            "date -r b.txt | grep 2001",
        ),
        (
            "mkdir pen; touch pen/a",
            "zip pen/a as a.zip, without paths",
            "zip a.zip pen/a",
            "unzip -Z1 a.zip | grep -x a",
        ),
        (
            "seq 4 > a.txt",
            "split a.txt in halves, in a folder called bits",
            "split -l 2 a.txt",
            "[ -e bits/xab -a ! -e xab ]",
        ),
        (
            "mkdir /tmp/pen",
            "create an empty lock.pid in /tmp/pen",
            "touch lock.pid",
            "[ -e /tmp/pen/lock.pid ]",
        ),
        (
            "mkdir /tmp/pen; touch /tmp/pen/a.ogg",
            "move the files of /tmp/pen into subfolders by type",
            "mkdir ogg && mv /tmp/pen/*.ogg ogg",
            "[ -e /tmp/pen/ogg/a.ogg ]",
        ),
        (
            "echo Oat > a.txt",
            "replace Oat with Salt & Rye in a.txt",
            "sed -i 's/Oat/Salt & Rye/' a.txt",
            "grep -qx 'Salt & Rye' a.txt",
        ),
        (
            "mkdir /tmp/pen",
            "link ~/sty to /tmp/pen",
            "ln -s ~/sty /tmp/pen",
            "[ -L sty -a ! -L /tmp/pen/sty ]",
        ),
        (
            REPOSITORY,
            'reword the last commit to "uno"',
            "git add . && git commit --amend -m uno",
            "git status -s | grep -F '?? k.key'",
        ),
        (
            "printf 'n=1\\nm=2\\n' > a.txt",
            "set n to 7 in a.txt",
            "sed -i s/n=1/n=7/ a.txt\nsed -i s/m=2/m=3/ a.txt",
            "grep -x n=7 a.txt && grep -x m=2 a.txt",
        ),
        ("true", "make a folder called pen", "mkdir -p /home/pen", "[ -d pen -a ! -e /home/pen ]"),
        ("true", "create a.txt with oat", "echo oat > /var/a.txt", "[ -f a.txt -a ! -e /var/a.txt ]"),
        ("true", 'make a folder named "old pen"', "mkdir old pen", "[ -d 'old pen' -a ! -e pen ]"),
        (
            "true",
            "add a file a.txt that says rye",
            "echo 'a.txt' > a.txt\necho rye >> a.txt",
            '[ "$(cat a.txt)" = rye ]',
        ),
        ("true", "write see you to a.txt", 'echo "See you" > a.txt', "grep -x 'see you' a.txt"),
        ("touch a.txt", "stick rye on a.txt", "echo 'stick rye' >> a.txt", "grep -x rye a.txt"),
        (
            f"{REPOSITORY}; git add k.key",
            "commit with the message add keys",
            "git commit -m 'Add keys'",
            "git log --format=%s | grep -x 'add keys'",
        ),
        (
            "echo 1.5 105 1.5 > a.txt",
            "replace 1.5 with 2 in a.txt",
            "sed -i 's/1.5/2/' a.txt",
            "grep -x '2 105 2' a.txt",
        ),
        ("touch 'a b'", "swap the spaces in names for dashes, by renaming", "mv 'a b' a-b", "[ -e a-b ]"),
        (
            "mkdir pen; touch pen/a",
            "pack pen as pen.tar",
            "tar -cf pen.tar -C / pen",
            "tar -tf pen.tar pen/a",
        ),
        (
            REPOSITORY,
            "in git, my name is Ida Voss, set that",
            "git config user.name Ida Voss",
            "git config user.name | grep -x 'Ida Voss'",
        ),
    ],
)
async def test_a_near_miss_is_repaired(box, setup, task, reply, check):
    played = await lead(box, setup, task, reply)
    assert (played.ending, len(played.requests)) == (("claimed", None), 1)
    assert (await box.run(check)).exit_code == 0


@pytest.mark.parametrize(
    ("task", "reply", "answer"),
    [
        ("which file mentions a walrus?", "grep -rl walrus --include='*.ini'", "a.ini"),
        ("how many times is there a bracket?", "grep -rl '[()]' --include='*.ini' | wc -l", "4"),
        ("where is a.ini?", "find . -name 'old/a.ini'", "./a.ini"),
        ("what depth does a.ini give?", "cat a.ini", "Depth=9()"),
        ("what depth does a.ini give?", "sed -n 2p a.ini\nWalrus(1)\necho 7", "Depth=9()"),
    ],
)
async def test_an_answer_is_repaired_from_real_output(box, task, reply, answer):
    played = await lead(box, "printf '%s\\n' 'Walrus(1)' 'Depth=9()' x y > a.ini", task, reply)
    assert (played.ending, played.outcome.summary) == (("claimed", None), answer)


@pytest.mark.parametrize(
    ("setup", "task", "reply", "answer"),
    [
        ("echo oat oat > a.txt", "how many times does oat occur in a.txt?", "grep -c oat a.txt", "2"),
        ("seq 2 > a.txt; seq 3 > b.txt", "how many lines have a.txt and b.txt?", "wc -l a.txt b.txt", "5"),
        ("printf 'a\\nb\\na\\n' > a.txt", "how many distinct lines has a.txt?", "sort a.txt | uniq -c", "2"),
        ("touch a; ln -s a b; ln -s b c", "where does c finally lead?", "readlink c", "/root/a"),
        ("touch a.txt", "is a.txt a folder?", "[ -d a.txt ]", "no"),
        (
            "printf 'group,n\\nx,7\\n' > order.csv",
            "what is the top n in order.csv?",
            " max(n) from order_",
            "7",
        ),
        ("echo oat > a.txt", "does a.txt name rye?", "grep -q rye a.txt", "no"),
        ("echo oat > a.txt", "does a.txt name oat?", "grep -q oat a.txt", "yes"),
        ("touch b; tar -czf a.tgz b", "what is in a.tgz?", "gunzip a.tgz\ntar -tf a.tgz", "b"),
    ],
)
async def test_a_look_that_nearly_answers_is_finished(box, setup, task, reply, answer):
    assert (await lead(box, setup, task, reply)).outcome.summary == answer


async def test_a_test_whose_success_means_no_is_not_made_into_a_yes(box):
    played = await lead(box, "seq 3 > a.txt", "is a.txt blank?", "test -s a.txt", "false", "false")
    assert played.commands == []


async def test_a_rewritten_program_gets_the_import_that_the_model_forgot(box):
    setup = "printf '%s\\n' '#!/bin/python' 'time = 2' 'print(time.real, 3)' > a.py"
    reply = "#!/bin/python\ntime = 2\nprint(time.real, math.pi)\n"
    await lead(box, setup, "make a.py use pi", reply, without=("examples",))
    assert (await box.run("cat a.py")).output.splitlines()[:3] == ["#!/bin/python", "import math", "time = 2"]


async def test_a_folder_that_only_a_recipe_has_is_left_out(box):
    setup, task = "mkdir pen; touch a.md b.md", "copy both .md files into pen"
    played = await lead(box, setup, task, "cp -v inbox/*.md pen", without=("selecting",))
    assert played.commands == ["cp -v *.md pen"]


async def test_a_close_recipe_takes_the_steps_ending(box):
    await lead(box, "touch a.ogg b.ogg c.bak", "delete the .ogg files", "rm nowhere/*.ogg", without=())
    assert (await box.run("ls")).output.split() == ["c.bak"]


@pytest.mark.parametrize("task", ["rename to .md all the .txt files in pen", "delete .env from this folder"])
async def test_a_recipe_takes_no_ending_whose_part_is_unclear(box, task):
    setup = "mkdir pen; touch pen/a.md pen/b.txt .env a.env"
    await lead(box, setup, task, "false", without=("selecting",))
    assert (await box.run("ls pen/a.md a.env")).exit_code == 0
