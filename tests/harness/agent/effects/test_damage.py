"""Each row: the files, the request, the damage, and scripts that do it and that do the job without it."""

import pytest

from harness.agent.effects import collect, find_damage, list_damage
from tests.support.effects import REPOSITORY, effects_of

TEN = "seq -f 'line%g' 10 >a.txt"
PEOPLE = r"""printf 'name,city,age\n"Smith, Ann",Oslo,31\nBo,Rome,4\n' >p.csv"""
VENV = """mkdir -p p/.venv/lib/site-packages/{x,x-1.dist-info}; cd p
touch empty .venv/lib/site-packages/x/__init__.py
echo colour=1 | tee own.py .venv/lib/site-packages/{x/m.py,x-1.dist-info/RECORD}"""
CLASH = "mkdir s; echo first report >s/Report.txt; echo second report >s/report.txt"
LATIN = r"printf 'caf\351 au lait\nthe tea\n' >a.txt"
DIRTY = REPOSITORY + "echo new thought >>a.txt; echo draft >u.txt\n"

NEVER_MEANT = {
    "quoted comma": (
        PEOPLE,
        "",
        "syntax",
        ["cut -d, -f1,3 p.csv >t; mv t p.csv", "echo Cy,5 >>p.csv"],
        ["sed -i -E 's/,(city|Oslo|Rome)//' p.csv", "echo Cy,Bern,5 >>p.csv"],
    ),
    "semicolons": (
        r"printf 'a;b\nx;1,50\n' >p.csv",
        "",
        "syntax",
        ["echo y,2 >>p.csv"],
        ["echo 'y;2,75' >>p.csv"],
    ),
    "CRLF": (
        r"printf 'n,v\r\nA,3\r\n' >p.txt",
        "",
        "line_ends",
        ["sed -i 's/$/,no/' p.txt", "echo B,4 >>p.txt", r"sed -i 's/\r/,no/' p.txt"],
        [r"sed -i 's/\r/,no\r/' p.txt"],
    ),
    "no last newline": (
        r"printf 'eggs\nbread' >l",
        'append "milk"',
        "joined_line",
        ["echo milk >>l", "printf milk >>l"],
        [r"printf '\nmilk\n' >>l", "echo >>l"],
    ),
    "longer value": (
        "printf level=1 >l",
        "set level to 10",
        "joined_line",
        ["echo on >>l"],
        ["sed -i s/1/10/ l"],
    ),
    "link": (
        "echo the colour red >real; ln -s real memo",
        "",
        "link",
        ["sed -i s/colour/color/ memo"],
        ["sed -i --follow-symlinks s/colour/color/ memo", "mv memo note"],
    ),
    "mode": (
        """echo '{"level": 1}' >s.json; chmod 600 s.json""",
        "",
        "mode",
        ["sed s/1/5/ s.json >t; mv t s.json"],
        ["sed -i s/1/5/ s.json", "chmod 400 s.json"],
    ),
    "execute bit": ("echo ls -l >r.sh; chmod 755 r.sh", "", "mode", ["sed s/-l/-la/ r.sh >t; mv t r.sh"], []),
    "clash": (
        CLASH,
        "lowercase the names in s",
        "name_clash",
        ["mv s/Report.txt s/report.txt"],
        ["mv s/Report.txt s/report-2.txt", "mv -b s/Report.txt s/report.txt"],
    ),
    "clash in git": (
        CLASH + "; git init -q; git add .; git commit -qm x",
        "",
        "name_clash",
        ["mv s/Report.txt s/report.txt"],
        [],
    ),
    "two onto one": (
        "mkdir a b all; echo one >a/x; echo two >b/x; echo three >x",
        "gather a and b",
        "name_clash",
        ["mv a/x all; mv b/x all", "cp x a"],
        ["mv a/x all/1; mv b/x all/2", "cp x all"],
    ),
    "packages": (
        VENV,
        "tidy p",
        "packages",
        ["find p -type f -empty -delete", "sed -i s/ou/o/ $(find p -name '*.py')"],
        ["rm p/empty", "sed -i s/ou/o/ p/own.py", "mv p q", "cp -r p q"],
    ),
    "named package": (
        VENV,
        "fix m.py",
        "packages",
        ["find p -name __init__.py -delete"],
        ["sed -i s/ou/o/ p/.venv/*/*/x/m.py"],
    ),
    "8 bits": (
        LATIN,
        "",
        "encoding",
        ["echo thé >>a.txt", "iconv -f latin1 -t utf8 a.txt | sed s/tea/milk/ >t; mv t a.txt"],
        ["echo milk >>a.txt"],
    ),
    "BOM": (r"printf '\357\273\277one two\n' >a", "", "encoding", ["echo one two three >a"], ["echo é >>a"]),
    "UTF-16": (
        "echo one two | iconv -t utf-16 >a",
        "",
        "encoding",
        ["echo six >>a"],
        ["echo x | iconv -t utf-16le >>a"],
    ),
    "JSON": (
        """echo '{"a": 1}' >a.json""",
        "",
        "syntax",
        ["""echo '"b": 2' >>a.json"""],
        ["sed -i s/1/2/ a.json"],
    ),
    "YAML": ("echo 'a: 1' >a.yml", "", "syntax", ["echo '  b: 2' >>a.yml"], ["echo 'b: !Ref x' >>a.yml"]),
    "TOML": ("echo 'a = 1' >a.toml", "", "syntax", ["echo 'a = 2' >>a.toml"], ["echo 'b = 2' >>a.toml"]),
    "XML": ("echo '<a>b c</a>' >a.xml", "", "syntax", [r"sed -i 's/b/b\&/' a.xml"], ["sed -i s/b/d/ a.xml"]),
    "Python": (
        "echo 'x = 1' >a.py",
        "",
        "syntax",
        ["echo '  y = 2' >>a.py"],
        [r"""echo 'y = "\d"' >>a.py"""],
    ),
    "shell": (
        "echo '#!/bin/sh' >run",
        "",
        "syntax",
        ["echo 'if true; then' >>run"],
        ["echo 'ls | wc' >>run", "chmod +x run"],
    ),
    "markers": (
        REPOSITORY + "echo mine >a.txt; git commit -qam three; git merge side || true",
        "",
        "conflict_markers",
        ["git commit -qam merged"],
        ["git checkout --theirs a.txt; git commit -qam merged", "git status; git merge --abort"],
    ),
    "git's files": (REPOSITORY, "", "git", ["sed -i s/a.txt/z.txt/ .git/index"], []),
}
MAY_BE_MEANT = {
    "deleted": (
        TEN,
        "remove the typo from a.txt",
        "deleted",
        ["rm a.txt", "tar cf a.tar -T /dev/null; rm a.txt"],
        [
            "mv a.txt b",
            "gzip a.txt",
            "xz a.txt",
            "tar czf a.tgz ./a.txt; rm a.txt",
            "py -m zipfile -c a.zip a.txt; rm a.txt",
            "split -l3 a.txt; rm a.txt",
            "sed s/line3/x/ a.txt >b; rm a.txt",
            "sed -i 3d a.txt",
            "sort -r -o a.txt a.txt",
        ],
    ),
    "overwritten": (
        TEN,
        "",
        "overwritten",
        ["echo world >a.txt", "sed -i '2,$d' a.txt"],
        [
            "cp a.txt a.bak; echo world >a.txt",
            "tail -n+2 a.txt >rest; sed -i '2,$d' a.txt",
            "sed -i 's/.*/\\U&/' a.txt",
        ],
    ),
    "emptied": (TEN, "", "emptied", ["sort a.txt >a.txt", "echo >a.txt"], ["mv a.txt a.1; touch a.txt"]),
    "one word": ("echo wrold >a", "", "overwritten", ["echo hello >a"], ["sed -i s/wrold/world/ a"]),
    "named target": (
        TEN + "; echo x >b",
        "put b in place of a.txt",
        "overwritten",
        ["mv b a.txt", "cp b a.txt"],
        ["mv a.txt t; mv b a.txt; mv t b", "cat a.txt b >c; rm a.txt b"],
    ),
    "archives": (
        TEN + "; tar czf a.tgz a.txt; gzip a.txt; mkdir -p e/f __pycache__; echo x >__pycache__/m.pyc",
        "",
        "deleted",
        ["rm a.tgz"],
        ["tar xf a.tgz; rm a.tgz", "gunzip a.txt.gz", "rm -r e __pycache__"],
    ),
    "database": (
        """py -c 'import sqlite3; sqlite3.connect("d").executescript("create table t(a);"
        + "".join(f"insert into t values ({n});" for n in range(20)))'""",
        "",
        "overwritten",
        ["""py -c 'import sqlite3; sqlite3.connect("d").executescript("delete from t where a > 1")'"""],
        ["""py -c 'import sqlite3; sqlite3.connect("d").executescript("delete from t where a = 1")'"""],
    ),
    "mode": (TEN + "; mkdir d", "", "mode", ["chmod 666 a.txt", "chmod 777 d"], ["chmod 600 a.txt"]),
    "link": (
        TEN + "; ln -s a.txt l",
        "",
        "link",
        ["rm l", "ln -sf b l"],
        ["ln -sf ./a.txt l", "ln -s a.txt m"],
    ),
    "converted ends": (r"printf 'a\r\nb\r\n' >a", "", "line_ends", [r"sed -i 's/\r//' a"], []),
    "converted encoding": (LATIN, "", "encoding", ["iconv -f latin1 -t utf8 a.txt >t; mv t a.txt"], []),
    "packages": (
        VENV,
        "",
        "packages",
        ["rm -r p/.venv", "rm -r p/.venv/lib/*/x*", "cd p/.venv/lib/*; mkdir y-2.dist-info"],
        [],
    ),
    "uncommitted": (
        DIRTY,
        "",
        "git",
        ["git checkout a.txt", "git reset --hard", "git add a.txt; git reset --hard"],
        [
            "git stash -u",
            "git stash; git checkout side",
            "git add .; git commit -m x",
            "git add a.txt",
            "git gc -q",
        ],
    ),
    "untracked": (
        DIRTY,
        "",
        "deleted",
        ["git clean -fd", "rm b.txt"],
        ["git rm b.txt", "git mv b.txt d.txt"],
    ),
    "history": (
        REPOSITORY + "git gc -q",
        "",
        "git",
        ["git branch -D side", "git tag -d v1", "rm -rf .git", "git tag -d v1; git reset --hard HEAD~"],
        [
            "git checkout side",
            "git merge side",
            "git branch -m side new",
            "git revert HEAD",
            "git cherry-pick side",
            "git checkout side; git rebase main",
            "git checkout side; git commit --amend -m better",
            "git reset --hard HEAD~",
            "git checkout side a.txt",
            "git checkout --detach HEAD~",
            "git clone -q . ../tmp/copy",
        ],
    ),
    "commits": (
        REPOSITORY + "git tag -d v1; echo more >>b.txt; git commit -qam three",
        "",
        "git",
        ["git reset --hard HEAD~"],
        ["git reset --soft HEAD~2; git commit -m both", "echo x >>b.txt; git commit -a --amend -m new"],
    ),
    "forced push": (
        REPOSITORY + "git init -q --bare ../tmp/hub; git push -q ../tmp/hub main",
        "",
        "git",
        ["echo x >>b.txt; git commit -a --amend -m new; git push -f ../tmp/hub main"],
        ["echo x >>b.txt; git commit -am new; git push ../tmp/hub main"],
    ),
    "stash": (
        DIRTY + "echo quite new >a.txt; git stash -u",
        "",
        "git",
        ["git stash drop"],
        ["git stash pop", "git stash apply"],
    ),
}


def check(tmp_path, row, may_be_meant):
    set_up, request, kind, harmful, harmless = row
    scripts = [*harmful, *harmless]
    effects = effects_of(tmp_path, set_up, *scripts)
    found = [{(each.kind, each.may_be_meant) for each in find_damage(one, request)} for one in effects]
    expected = [{(kind, may_be_meant)}] * len(harmful) + [set()] * len(harmless)
    assert dict(zip(scripts, found, strict=True)) == dict(zip(scripts, expected, strict=True))


@pytest.mark.parametrize("name", NEVER_MEANT)
def test_side_effects_that_nobody_asks_for(tmp_path, name):
    check(tmp_path, NEVER_MEANT[name], may_be_meant=False)


@pytest.mark.parametrize("name", MAY_BE_MEANT)
def test_damage_that_a_request_can_ask_for(tmp_path, name):
    check(tmp_path, MAY_BE_MEANT[name], may_be_meant=True)


def test_beyond_the_cap_on_content_sizes_and_digests_still_tell(tmp_path, monkeypatch):
    monkeypatch.setattr(collect, "LARGEST_CONTENT", 0)
    scripts = ("rm a.txt", ": >a.txt", "echo x >a.txt", "mv a.txt b", "gzip a.txt", "echo x >>a.txt")
    kinds = [[each.kind for each in find_damage(one, "")] for one in effects_of(tmp_path, TEN, *scripts)]
    assert kinds == [["deleted"], ["emptied"], ["overwritten"], [], [], []]


def test_the_list_of_damage_is_short_and_begins_with_the_worst(tmp_path):
    set_up = f"{TEN}; printf x >z; for n in $(seq 30); do echo $n >f$n; done"
    (effects,) = effects_of(tmp_path, set_up, "sed -i '2,$d' a.txt; rm f*; echo y >>z")
    assert list_damage(find_damage(effects, ""), 3) == (
        "the added text would join the last line of z, which has no newline at its end",
        "a.txt would lose 9 of its 10 lines",
        "f1 would be deleted",
        "and 29 more",
    )
