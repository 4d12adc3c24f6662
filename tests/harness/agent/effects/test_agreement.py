"""Each row: the files, the request, a script, those that do the same, and those that do not."""

import pytest

from harness.agent.effects import Effects, describe, same_effects
from sandbox.forks.inspection import ShellChanges
from tests.support.effects import REPOSITORY, effects_of


def sql(script):
    return f"""py -c 'import sqlite3; sqlite3.connect("d.db").executescript("{script}")'"""


COMMIT = "echo less >b.txt; git commit -qam "
ROWS = {
    "text": (
        "",
        "",
        "echo a >f",
        ["printf a >f", "echo 'a ' >f", "echo a >f; touch nohup.out ../tmp/scratch"],
        ["echo b >f", "echo a >g", "echo a >f; chmod +x f", r"printf 'a\r\n' >f", "echo a >f; mkdir d", ":"],
    ),
    "only blanks": (r"printf 'a \nb \n' >f", "", "sed -i 's/ $//' f", [], ["sed -i '1s/ $//' f"]),
    "named scratch": ("", "save it in /tmp/out.", "echo a >../tmp/out", [], [":"]),
    "links": ("touch a b", "", "ln -s a l", ["ln -s /workspace/a l"], ["ln -s b l", "cp a l"]),
    "new table": ("", "", "echo a,b >t.csv", [r"""printf '"a",b\r\n' >t.csv"""], ["echo 'a;b' >t.csv"]),
    "JSON": (
        "",
        "",
        """echo '{"a": 1, "b": []}' >j""",
        ["""echo '{"b":[],"a":1.0}' >j"""],
        ["""echo '{"a": true, "b": []}' >j"""],
    ),
    "tar": (
        "mkdir d; echo a >d/f",
        "",
        "tar czf t.tgz ./d",
        ["py -m tarfile -c t.tgz d/f"],
        ["tar cf t.tgz d", "tar czf t.tgz -C d f"],
    ),
    "gzip": ("echo a >f", "", "gzip f", ["gzip -n <f >f.gz; rm f"], ["gzip -k f"]),
    "SQLite": (
        "",
        "",
        sql("create table t(a, b); insert into t values (1, 2)"),
        [sql("CREATE TABLE t (a,b); insert into t values (0, 2); update t set a = 1")],
        [sql("create table t(a, b); insert into t values (2, 1)")],
    ),
    "programs": (
        "",
        "",
        "echo 'print(2)' >p.py; echo 2 >out",
        ["echo 'print(1+1)' >p.py; echo 2 >out"],
        ["echo 'print(3)' >p.py; echo 3 >out"],
    ),
    "a program alone": ("", "", "echo 'print(2)' >p.py", [], ["echo 'print(1+1)' >p.py"]),
    "any message": (
        REPOSITORY,
        "commit it",
        COMMIT + "One",
        [COMMIT + "Two"],
        ["echo less >b.txt; git add .", COMMIT + "One --amend", "git checkout -qb x; " + COMMIT + "One"],
    ),
    "given message": (
        REPOSITORY,
        'commit as "Less salt"',
        COMMIT + "'Less salt'",
        [COMMIT + "'Less salt'"],
        [COMMIT + "Update", COMMIT + "'less salt'"],
    ),
    "tags": (
        REPOSITORY,
        "",
        "git tag -am x v2",
        ["git tag -am y v2; git gc -q"],
        ["git tag v2", "git tag -am x v2 side"],
    ),
    "stash": (
        REPOSITORY + "echo x >>b.txt",
        "",
        "git stash",
        ["git stash push -m mine"],
        ["git checkout b.txt"],
    ),
    "config": (REPOSITORY, "", "git config a.b c", ["git config A.B c"], ["git config a.b d"]),
    "bare": (
        REPOSITORY + "git init -q --bare o",
        "",
        "git push o main",
        ["git push o HEAD:main"],
        ["git push o side:refs/heads/main"],
    ),
}
WORDS = {
    "rm d/a.log d/k/audit.log; echo x >>b.txt; mv a.txt y": (
        "Deleted d/a.log and d/k/audit.log. Changed b.txt. Moved a.txt to y."
    ),
    COMMIT + "'Less salt'": "Changed b.txt. Committed “Less salt” on main.",
    "mv d e; chmod 600 b.txt; mkdir n": "Created n/. Changed the mode or owner of b.txt. Moved d to e.",
    "rm -r many": "Deleted many/.",
    "rm many/*": f"Deleted many/{', many/'.join('abcdefghij')} and 2 more.",
    "git checkout -q side; git tag -d v1": "Deleted tag v1. Switched to side.",
    "mkdir r; mv .git a.txt r": "Moved a.txt to r/a.txt.",
    r"touch $'\e[2J\xff'": r"Created \x1b[2J\xff.",
    "touch a.txt; git status; mkdir __pycache__ t; touch t/CACHEDIR.TAG __pycache__/m": "Changed nothing.",
}


@pytest.mark.parametrize("name", ROWS)
def test_attempts_are_compared_by_meaning(tmp_path, name):
    set_up, request, script, same, different = ROWS[name]
    first, *others = effects_of(tmp_path, set_up, script, *same, *different)
    verdicts = [
        (same_effects(first, other, request), same_effects(other, first, request)) for other in others
    ]
    assert verdicts == [(True, True)] * len(same) + [(False, False)] * len(different)


def test_processes_are_compared_loosely():
    ours, same, other = ("python3 -u ./app.py",), ("/usr/bin/python app.py",), ("python3 app.py 80",)
    assert same_effects(Effects(processes=ours), Effects(processes=same), "")
    assert not same_effects(Effects(processes=ours), Effects(processes=other), "")


def test_the_shell_counts_when_nothing_else_happened_but_a_cd_never_does():
    exporting = ShellChanges(exports={"A": "1"})
    assert not same_effects(Effects(shell=exporting), Effects(), "")
    assert same_effects(Effects(processes=("x",), shell=exporting), Effects(processes=("x",)), "")
    assert same_effects(Effects(shell=ShellChanges("/tmp")), Effects(), "")


def test_effects_are_told_in_plain_words(tmp_path):
    logs = "mkdir -p d/k many; echo 1 >d/a.log; echo 2 >d/k/audit.log; touch many/{a..l}"
    effects = effects_of(tmp_path, REPOSITORY + logs, *WORDS)
    assert [describe(each, "/workspace") for each in effects] == list(WORDS.values())
