"""Attempts are judged by where their work lands and by what the files hold afterwards."""

import pytest

from tests.support.boxes import emptied_box  # noqa: F401  (the box)
from tests.support.leading import lead

pytestmark = pytest.mark.asyncio(loop_scope="module")

REPOSITORY = "git init -qb main; mkdir doc; touch doc/a doc/b k.key; git add doc; git commit -qm one"


@pytest.mark.parametrize(
    ("setup", "task", "wrong", "objection", "right"),
    [
        (
            "echo n=4 > a.txt",
            "halve n in a.txt",
            "sed -i 's/4/$((4-2))/' a.txt",
            "formula",
            "sed -i s/4/2/ a.txt",
        ),
        (
            "echo n=4 > a.txt",
            "comment out n in a.txt",
            "sed -i 's/n=.*/#n=/' a.txt",
            "loses 4",
            "sed -i 's/^n/#n/' a.txt",
        ),
        (
            "printf '#a\\n\\nb\\n' > a.txt",
            "remove comments and empty lines from a.txt",
            "sed -i /#/d a.txt",
            "leaves blank",
            "sed -i '/#/d;/^$/d' a.txt",
        ),
        (
            "seq 4 > a.txt",
            "what is the second biggest in a.txt?",
            "tail -1 a.txt",
            "runner-up",
            "sort -r a.txt | sed -n 2p",
        ),
        (
            "echo a > a.txt",
            "only root should read a.txt",
            "echo root >> a.txt",
            "permissions",
            "chmod 600 a.txt",
        ),
        (
            "mkdir -p pen/old; touch pen/a pen/old/b",
            "copy pen to sty without the old folder",
            "cp -r pen sty",
            "exception",
            "mkdir sty; find pen -maxdepth 1 ! -type d -exec cp {} sty ';'",
        ),
        (
            "echo a > b.txt; tar -czf a.tgz b.txt; rm b.txt",
            "extract b.txt from a.tgz",
            "zcat a.tgz > b.txt",
            "unpack",
            "tar -xf a.tgz b.txt",
        ),
        (
            "echo 2031-05-06 x > a.txt",
            "how many x are in a.txt on 2031-05-06?",
            "grep -c x a.txt",
            "leaves out 2031",
            "grep -c '2031-05-06 x' a.txt",
        ),
        ("true", "make a 1 kB file a.dat", "truncate -s 2K a.dat", "no use of 1", "truncate -s 1K a.dat"),
        (
            "touch a.txt",
            "grant everyone write access to a.txt",
            "chown nobody a.txt",
            "the mode",
            "chmod a+w a.txt",
        ),
        (
            "echo '{\"a\":1}' > a.json",
            "show the keys of a.json",
            "jq '.[]' a.json",
            "the keys",
            "jq keys a.json",
        ),
        ("mkdir pen; seq 9 > pen/a", "how big is pen?", "stat -c %s pen", "folder's entry", "du -sb pen"),
        (
            "echo oat > a.txt",
            "insert rye below the oat line of a.txt",
            "sed -i 's/oat/oat rye/' a.txt",
            "no line",
            "sed -i '/oat/a rye' a.txt",
        ),
        (
            "seq 9 > a.txt",
            "print line 5 of a.txt",
            "head -n 5 a.txt",
            "more than that line",
            "sed -n 5p a.txt",
        ),
        (
            "touch a.txt",
            "lock a.txt so that just I can read and write",
            "chmod 400 a.txt",
            "owner write",
            "chmod 600 a.txt",
        ),
        (
            "echo oat=1 > a.txt",
            "add rye=2 to a.txt",
            "sed -i s/oat=1/rye=2/ a.txt",
            "loses oat",
            "echo rye=2 >> a.txt",
        ),
        (
            "echo rye > a.txt; echo oat > b.txt",
            "append rye to a.txt and b.txt unless it is there",
            "echo rye | tee -a a.txt b.txt",
            "repeats a line",
            "grep -L rye a.txt b.txt | xargs sed -i '$a rye'",
        ),
        (
            "echo n=1 > a.txt",
            "set n to 25 in a.txt",
            "sed -i s/1/2/ a.txt",
            "25 is not",
            "sed -i s/1/25/ a.txt",
        ),
        (
            "printf 'id,pin,town\\n1,2,3\\n' > a.csv",
            "write b.csv from a.csv without the pin column",
            "cut -d, -f1 a.csv > b.csv",
            "leaves the columns id",
            "cut -d, -f1,3 a.csv > b.csv",
        ),
        (
            "mkdir -p pen/old; touch pen/a pen/old/b",
            "how many files are under pen? Skip old.",
            "find pen -type f | wc -l",
            "leave out old",
            "find pen -type f ! -path '*/old/*' | wc -l",
        ),
        (
            "mkdir pen; echo 1 > pen/ant; echo 2 > pen/bee",
            "which of the scores in pen is best?",
            "cat pen/ant",
            "only one of 2",
            "grep -l 2 pen/*",
        ),
        (
            "touch .profile",
            "add the alias l for ls to .profile",
            "alias l=ls",
            "changed nothing",
            "echo 'alias l=ls' >> .profile",
        ),
        (
            f"{REPOSITORY}; echo x | tee doc/a doc/b",
            "commit my changes in doc",
            "git commit -qm two doc/a",
            "leaves doc uncommitted",
            "git commit -qm two doc",
        ),
        (
            f"{REPOSITORY}; touch .gitignore",
            "make git ignore k.key",
            "echo k.key.old >> .gitignore",
            "does not ignore k.key",
            "echo k.key >> .gitignore",
        ),
        (
            "true",
            "add a file a.txt that says rye",
            "echo a.txt > a.txt; echo rye >> a.txt",
            "writes the name a.txt",
            "echo rye > a.txt",
        ),
        (
            "mkdir pen sty; touch pen/a.ogg",
            "copy a.ogg into sty",
            "cp pen/a.ogg pen/b.ogg",
            "is not in sty",
            "cp pen/a.ogg sty",
        ),
        (
            "mkdir pen; echo oat > pen/a.txt",
            "where is a.txt?",
            "cat pen/a.txt",
            "where a.txt is",
            "find . -name a.txt",
        ),
        (
            REPOSITORY,
            "stage k.key, don't commit yet",
            "git add k.key; git commit -qm x",
            "told not",
            "git add k.key",
        ),
    ],
)
async def test_the_wrong_effect_is_refused_and_the_right_one_taken(box, setup, task, wrong, objection, right):
    played = await lead(box, setup, task, wrong, right)
    assert objection in played.of("rehearsed")[0].objection
    assert (played.ending, played.commands) == (("claimed", None), [right])


@pytest.mark.parametrize(
    ("setup", "task", "command"),
    [
        ("echo oat > a.pdf", "how many PDFs mention oat?", "grep -l oat *.pdf | wc -l"),
        (
            "printf 'id,mail\\n1,a\\n2,\\n' > a.csv",
            "remove blanks in a.csv by the mail column",
            "sed -i /,$/d a.csv",
        ),
        ("echo wait=5 > a.conf", "set wait in a.conf to 2m", "sed -i s/5/120/ a.conf"),
        ("echo oat > a.txt", "set a.txt to 640", "chmod 640 a.txt"),
        ("true", "create a text file that holds the word oat", "echo oat > oat.txt"),
        ("true", "write oat in capitals to a.txt", "echo 'OAT' > a.txt"),
        ("echo oat oat > a.txt", "replace oat with rye in a.txt, once", "sed -i 's/oat/rye/' a.txt"),
        ("true", "make a folder called pen in tmp", "mkdir /tmp/pen"),
        ("mkdir pen; touch pen/a.ogg pen/b.ogg", "drop a.ogg in pen", "rm pen/a.ogg"),
        ("mkdir tests", "create an empty test file test_a.py", "touch tests/test_a.py"),
        ("true", "create a temp directory called pen", "mkdir /tmp/pen"),
        ("echo 070 > a.txt", "replace the leading 0 with 9 in a.txt", "sed -i 's/0/9/' a.txt"),
        ("true", "create a Dockerfile with from scratch", "echo 'FROM scratch' > Dockerfile"),
        ("touch a.txt", "add rye to a.txt as the line Add rye", "echo 'Add rye' >> a.txt"),
        ("mkdir pen sty; touch pen/a.ogg", "copy pen/a.ogg next to sty", "cp pen/a.ogg ."),
        ("mkdir -p pen/sty sty; touch pen/a.ogg", "in pen, move a.ogg to sty", "mv pen/a.ogg pen/sty/"),
        ("mkdir pen; touch pen/a.ogg", "where is a.ogg?", "find . -name a.ogg -printf '%h\\n'"),
        ("ln -s /tmp now", "point the link now at /opt/v3", "ln -sfn /opt/v3 now"),
        ("mkdir pen", "remove the pen folder which is not used", "rmdir pen"),
        (
            f"{REPOSITORY}; git switch -qc side",
            "I pushed my work. In git, check out main",
            "git checkout main",
        ),
        ("printf 'tags\\nb\\n' > a.txt", "delete the tags line in a.txt", "sed -i 1d a.txt"),
        ("echo oat > a.txt", "switch to rye in a.txt", "sed -i s/oat/rye/ a.txt"),
        ("echo 1 | tee a.txt master.txt", "merge a.txt into master.txt", "cat a.txt >> master.txt"),
        ("mkdir average; echo 1 > a.txt", "put a copy of a.txt in /root/average", "cp a.txt average"),
        ("seq 3 > a.txt", "sort a.txt backwards", "sort -r -o a.txt a.txt"),
        ("seq 99 > a.txt", "limit a.txt to 2 lines", "sed -i 2q a.txt"),
        ("seq 3 > b.txt; zip -qm a.zip b.txt", "extract b.txt from a.zip", "unzip a.zip b.txt"),
        ("seq 1300 > a.dat", "trim a.dat from 5 kB to 2 kB", "truncate -s 2K a.dat"),
        ("seq 3 > a.txt", 'add "needs write access" to a.txt', "echo needs write access >> a.txt"),
        ("mkdir pen; touch pen/a", "copy pen to sty, keeping the timestamps", "cp -r -p pen sty"),
        ("seq 3 | tee a.txt b.txt", "print line 2 of a.txt and b.txt", "sed -sn 2p a.txt b.txt"),
        ("seq 3 > a.txt", "add a comma after line 2 of a.txt", "sed -i '2s/$/,/' a.txt"),
        (
            "printf 'a\\n\\n' > a.txt",
            "how many times does a blank line occur in a.txt?",
            "grep -c '^$' a.txt",
        ),
    ],
)
async def test_a_right_command_that_looks_like_a_mistake_is_taken_as_it_is(box, setup, task, command):
    assert (await lead(box, setup, task, command)).commands == [command]


@pytest.mark.parametrize(
    ("task", "command"),
    [
        ("copy a.txt into bin", "mv a.txt bin"),
        ("swap a.txt and b.txt", "mv a.txt spare && mv b.txt a.txt"),
        ("I need to copy a.txt to c.txt. Please delete the original.", "rm a.txt"),
    ],
)
async def test_a_file_is_not_lost_to_a_misread_word(box, task, command):
    assert (await lead(box, "mkdir bin; echo 1 > a.txt; echo 2 > b.txt", task, command)).commands == []


async def test_a_failing_test_that_is_only_asked_about_is_not_mended(box):
    setup = "echo 'n = 1' > a.py; echo 'import a; assert a.n == 2' > test_a.py"
    task, reply = "run the tests and tell me why they fail", "python3 test_a.py 2>&1 | tail -n 1"
    played = await lead(box, setup, task, reply)
    assert (played.commands, played.outcome.summary) == ([reply], "AssertionError")


async def test_the_copy_is_found_when_its_name_starts_the_originals(box):
    task = "copy a.ini.dist to a.ini, then empty the copy"
    played = await lead(box, "echo x > a.ini.dist", task, "cp a.ini.dist a.ini", ": > a.ini")
    assert played.requests[1].messages[-1].text.endswith("empty a.ini")


async def test_to_drop_a_file_in_a_folder_is_to_move_it(box):
    setup, task = "mkdir pen; touch a.ogg pen/c.ogg", "rename a.ogg to b.ogg and drop it in pen"
    played = await lead(box, setup, task, "mv a.ogg b.ogg", "rm pen/c.ogg", "mv b.ogg pen")
    assert played.requests[1].messages[-1].text.endswith("move b.ogg into pen")
    assert played.commands == ["mv a.ogg b.ogg", "mv b.ogg pen"]


@pytest.mark.parametrize(
    ("task", "asked"),
    [
        ("make all.txt from a.txt and drop it in pen", "move it into pen"),
        ("make all.txt from a.txt, then write 'drop a.txt in pen' to b.txt", "'drop a.txt in pen' to b.txt"),
        ("make all.txt from a.txt, then write 'see my pen now' to b.txt", "'see my pen now' to b.txt"),
    ],
)
async def test_a_step_is_not_reworded_into_another(box, task, asked):
    played = await lead(box, "mkdir pen 'my pen'; echo 1 > a.txt", task, "cp a.txt all.txt", "false")
    assert played.requests[1].messages[-1].text.endswith(asked)


async def test_what_an_earlier_step_was_asked_to_show_is_in_the_summary(box):
    played = await lead(box, "echo oat > a.txt", "show a.txt, then remove a.txt", "cat a.txt", "rm a.txt")
    assert played.outcome.summary == "oat"


async def test_a_file_that_is_added_to_a_new_repository_lands_in_it(box):
    task = "start a git repo in pen, then add a file a.txt that says oat"
    await lead(box, "true", task, "git init -q pen", "echo oat > a.txt")
    assert (await box.run("cat pen/a.txt")).output.strip() == "oat"


async def test_a_recipes_own_text_is_never_written_for_the_users(box):
    task = "I need a file named a.txt that says feed the hens"
    played = await lead(box, "true", task, "echo 'back at noon' > a.txt", without=())
    assert "comes from an example" in played.of("rehearsed")[0].objection
    assert played.commands == []


async def test_no_other_file_is_shown_for_a_new_one_whose_text_is_dictated(box):
    played = await lead(
        box, "echo walrus > b.txt", "add a file a.txt that says walrus", "echo walrus > a.txt"
    )
    assert "cat b.txt" not in played.requests[0].messages[-1].text


async def test_a_step_that_gives_no_order_never_costs_a_file_its_content(box):
    await lead(box, "seq 99 > a.log", "a.log, the ending", "tail -1 a.log", "false", "false")
    assert (await box.run("wc -l < a.log")).output.strip() == "99"


@pytest.mark.parametrize("task", ["need the last line of a.log", "text of the last error in a.log"])
async def test_a_fact_that_is_only_named_is_a_question(box, task):
    played = await lead(box, "seq 99 > a.log", task, "tail -1 a.log", without=("matching", "evidence"))
    assert played.outcome.summary == "99"


async def test_an_order_with_an_unknown_verb_is_no_question(box):
    await lead(box, "printf 'b\\na\\n' > a.txt", "alphabetize the lines of a.txt", "sort a.txt")
    assert (await box.run("sort -c a.txt")).exit_code == 0
