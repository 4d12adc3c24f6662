"""Steps that are asked in SQL, or as a whole new file."""

import pytest

from tests.support.boxes import emptied_box  # noqa: F401  (the box)
from tests.support.runs import play

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def lead(box, task, *replies, **settings):
    return await play(box, *replies, task=task, strategy="steps", **settings)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("pets.csv", b'name,Weight kg\n"Rex, jr",9\nTom,10\n'),
        ("pets.csv", b"\xef\xbb\xbfname;Weight kg\r\nRex;9\r\nTom;10\r\n"),
        ("pets.tsv", b"name\tWeight kg\nRex\t9\nTom\t10\n"),
        ("pets.json", b'[{"name": "Rex", "Weight_kg": 9}, {"name": "Tom", "Weight_kg": 10}]'),
        ("pets.json", b'{"all": [{"name": "Rex", "Weight_kg": 9}, {"name": "Tom", "Weight_kg": 10}]}'),
    ],
)
async def test_a_file_of_rows_is_asked_in_sql_and_its_numbers_are_numbers(box, name, content):
    await box.write_file(name, content)
    played = await lead(box, f"who is heaviest in {name}?", " name FROM pets ORDER BY Weight_kg DESC LIMIT 1")
    assert "CREATE TABLE pets(name, Weight_kg)" in played.requests[0].messages[-1].text
    assert (played.ending, played.outcome.summary) == (("claimed", None), "Tom")


async def test_values_of_a_json_list_are_saved_through_sql(box):
    await box.write_file("pets.json", b'[{"name": "Rex", "age": 9}, {"name": "Tom", "age": 1}]')
    await lead(box, "save the names of the old ones in pets.json to old.txt", " name FROM pets WHERE age > 5")
    assert await box.read_file("old.txt") == b"Rex\n"


async def test_a_loop_over_ls_is_mended_with_no_model(box):
    await box.run("mkdir pens; echo baa > 'pens/big one'")
    await box.write_file("tour.sh", b"for p in $(ls pens/); do\n  cat pens/$p\ndone\n")
    played = await lead(box, "tour.sh fails, fix it")
    assert (played.outcome.summary, played.requests) == ("baa", [])


async def test_a_program_that_only_lacks_its_output_folder_gets_it(box):
    await box.run("mkdir farm; echo \"open('out/n.txt', 'w').write('7')\" > farm/tally.py")
    played = await lead(box, "farm/tally.py crashes, fix it")
    assert (await box.read_file("farm/out/n.txt"), played.requests) == (b"7", [])


async def test_a_database_is_found_and_its_values_are_shown(box):
    await box.run(
        "mkdir -p a/b; sqlite3 a/b/x.db \"create table t(k); insert into t values ('Old \\$HOME')\""
    )
    played = await lead(box, "empty the table in the database", "DELETE FROM t WHERE k = 'Old $HOME';")
    assert "-- 'Old" in played.requests[0].messages[-1].text
    assert played.ending == ("claimed", None)
    assert (await box.run("sqlite3 a/b/x.db 'select count(*) from t'")).output.strip() == "0"


async def test_a_column_of_the_wrong_table_is_repaired(box):
    await box.run("sqlite3 x.db 'create table a(i); create table b(n); insert into a values (1)'")
    await box.run("sqlite3 x.db 'insert into b values (7)'")
    played = await lead(box, "what is n in x.db?", " a.n FROM a JOIN b")
    assert (played.outcome.summary, len(played.requests)) == ("7", 1)


SOURCE = "def ring(times):\n    return 'ding' * times\n"
WISH = "ring in bell.py should be quiet on sundays"


async def test_a_small_program_is_edited_whole(box):
    await box.write_file("bell.py", SOURCE.encode())
    edited = SOURCE.replace("times\n", "times if not sunday() else ''\n")
    played = await lead(box, WISH, edited)
    assert SOURCE.strip() in played.requests[0].messages[-1].text
    assert (played.ending, await box.read_file("bell.py")) == (("claimed", None), edited.encode())


@pytest.mark.parametrize(
    "reply", [SOURCE, "print(1)\n", SOURCE.replace(":", ""), f"{SOURCE}EOF\nrm bell.py\n"]
)
async def test_a_reply_that_is_no_edit_of_the_program_is_not_saved(box, reply):
    await box.write_file("bell.py", SOURCE.encode())
    played = await lead(box, WISH, reply, "true")
    assert (played.ending, played.commands) == (("stopped", "no_good_attempt"), [])


async def test_a_file_that_is_only_described_is_found_by_its_words(box):
    await box.run("mkdir etc; echo 'lamp = on' > etc/a; echo 'siren = on' > etc/b")
    played = await lead(box, "something in etc has the siren on, turn it off", "sed -i s/on/off/ etc/b")
    shown = played.requests[0].messages[-1].text
    assert "siren = on" in shown and "lamp" not in shown


@pytest.mark.parametrize(
    ("setup", "task", "command", "check"),
    [
        (
            "git init -q r; echo 1 > r/f; touch r/.git/index.lock",
            "commit everything in r",
            "git add -A && git commit -m one",
            "git -C r log",
        ),
        (
            """echo '{"v": 1, "a": [{"k": "x", "n": 1}, {"k": "y", "n": 1}]}' > s.json""",
            "set n of y to 2 in s.json",
            """jq '.a[] | select(.k == "y") | .n = 2' s.json > t && mv t s.json""",
            "jq -e '.v == 1 and [.a[].n] == [1, 2]' s.json",
        ),
        (
            "mkdir -p p/__pycache__; touch p/a.py p/__pycache__/a.pyc",
            "delete the __pycache__ folders under p",
            "find p -type d -name __pycache__ -delete",
            '[ "$(ls p)" = a.py ]',
        ),
        (
            "mkdir -p d/e; touch d/a.o d/e/b.o",
            "delete the .o files directly in d",
            "find d -name '*.o' -delete",
            "[ ! -e d/a.o -a -e d/e/b.o ]",
        ),
        ("echo 1 > f; tar cJf k.tar.gz f; rm f", "extract k.tar.gz", "tar -xzf k.tar.gz", "[ -s f ]"),
        ("echo 1 > l.txt; echo 2 > r.txt", "swap l.txt and r.txt", "mv l.txt r.txt", "grep 2 l.txt"),
    ],
)
async def test_a_near_miss_is_put_right_without_the_model(box, setup, task, command, check):
    await box.run(setup)
    played = await lead(box, task, command, without=("queries", "rewriting", "selecting", "matching"))
    assert (played.ending, len(played.requests)) == (("claimed", None), 1)
    assert (await box.check(check, timeout=30)).exit_code == 0


async def test_an_edit_that_loses_other_columns_is_thrown_away(box):
    await box.write_file("k.csv", b"name,fax,town\nAl,1,Ulm\n")
    played = await lead(
        box, "drop the fax column of k.csv", "cut -d, -f3 k.csv > t && mv t k.csv", without=("matching",)
    )
    assert "loses the column name" in played.outcome.summary
