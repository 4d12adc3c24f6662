"""The readers of outside formats, held against the programs that write them, and against rubbish."""

import csv
import hashlib
import io
import zlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.agent.effects.archives import Unpacker
from harness.agent.effects.formats import newly_broken, rows
from harness.agent.effects.git.directory import GitDir, parse_index
from harness.agent.effects.git.objects import Objects
from harness.agent.effects.paths import mentions_path
from harness.agent.effects.read_only import only_reads
from harness.agent.effects.texts import sql_dump
from sandbox.container.rootfs import DiskRootfs
from tests.support.effects import bash

HISTORY = """mkdir -p d/e; for n in $(seq 6); do seq $((n * 300)) >d/e/long
echo $n >"d/é $n"; git add .; git commit -qm "c$n"
done; git tag -am note v1; touch later; git add -N later
"""
quick = settings(max_examples=60)


@pytest.mark.parametrize(
    ("start", "finish"),
    [
        ("", ""),
        ("", "git gc -q; git update-index --index-version 4"),
        ("--object-format=sha256", "git -c repack.useDeltaBaseOffset=false repack -qadf"),
    ],
)
def test_a_repository_reads_as_git_reads_it(tmp_path, start, finish):
    bash(f"git init -qb main {start}; {HISTORY}{finish}", tmp_path)
    git = GitDir(DiskRootfs(str(tmp_path)), "/.git")
    every = io.BytesIO(bash("git cat-file --batch --batch-all-objects", tmp_path))
    while header := every.readline().decode():
        name, kind, size = header.split()
        assert git.objects.read(name) == (kind, every.read(int(size) + 1)[:-1])
    refs = bash("git show-ref --head", tmp_path).decode().splitlines()
    assert git.refs == {ref: name for name, ref in map(str.split, refs)}
    staged = "".join(f"{each.mode:o} {each.blob} {each.stage}\t{path}\0" for path, each in git.index.items())
    assert staged == bash("git ls-files -sz", tmp_path).decode()
    assert git.objects.blob_at(git.refs["HEAD"], "d/e/long") == git.blob_id(
        DiskRootfs(str(tmp_path)), "/d/e/long"
    )


@pytest.fixture(scope="module")
def packed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed")
    bash(f"git init -q; {HISTORY} git gc -q", folder)
    names = bash("git cat-file --batch-all-objects '--batch-check=%(objectname)'", folder).decode().split()
    return folder, names


@quick
@given(st.sampled_from(["pack", "idx"]), st.integers(0, 10**6), st.binary(min_size=1, max_size=4))
def test_a_damaged_pack_gives_an_object_or_none(packed, suffix, place, noise):
    folder, names = packed
    (file,) = folder.glob(f".git/objects/pack/*.{suffix}")
    file.chmod(0o644)
    sound = file.read_bytes()
    place %= len(sound)
    file.write_bytes(sound[:place] + noise + sound[place + len(noise) :])
    objects = Objects(DiskRootfs(str(folder)), "/.git/objects", 20)
    found = [objects.read(name) for name in names]
    file.write_bytes(sound)
    assert {each[0] for each in found if each} <= {"commit", "tree", "blob", "tag"}


@quick
@given(st.integers(2, 4), st.binary(max_size=200))
def test_an_index_of_rubbish_is_refused_or_short(version, rest):
    body = b"DIRC\0\0\0%c\0\0\0\2%s" % (version, rest)
    assert len(parse_index(body + hashlib.sha1(body).digest()) or {}) <= 2
    assert parse_index(body + b"x" * 20) is None


@quick
@given(
    st.sampled_from([b"PK\3\4", b"\x1f\x8b\x08", b"BZh", b"\xfd7zXZ\0", b"x" * 257 + b"ustar"]), st.binary()
)
def test_rubbish_is_no_archive_and_no_database(magic, rest):
    assert Unpacker().read(io.BytesIO(magic + rest)) is None
    assert sql_dump(b"SQLite format 3\0" + magic + rest) is None


def test_a_small_archive_cannot_unpack_without_end(monkeypatch):
    monkeypatch.setattr("harness.agent.effects.archives._MOST_UNPACKED", 1000)
    assert Unpacker().read(io.BytesIO(zlib.compress(bytes(1000), wbits=31))).format == "gz"
    assert Unpacker().read(io.BytesIO(zlib.compress(bytes(1001), wbits=31))) is None


@quick
@given(
    st.lists(st.lists(st.text('a,;\t|"\n', max_size=4), min_size=2, max_size=2), min_size=1, max_size=4),
    st.sampled_from(",;\t|"),
)
def test_what_a_csv_writer_wrote_is_sound(table, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(table)
    assert rows(text.getvalue(), delimiter) == table
    assert newly_broken("t.csv", text.getvalue(), text.getvalue() + '"open') == "CSV"


@pytest.mark.parametrize(
    ("text", "is_mentioned"),
    [
        *((text, True) for text in ("a.txt", "fix src/a.txt.", "'./a.txt'", "/w/src/a.txt", "删除a.txt文件")),
        *((text, False) for text in ("data.txt", "a.txt.bak", "lib/a.txt", "*a.txt", "my-a.txt", "a.txt/b")),
    ],
)
def test_a_name_counts_only_as_a_whole_token(text, is_mentioned):
    assert mentions_path(text, "/w/src/a.txt") == is_mentioned


def test_only_plain_reading_is_taken_for_it():
    reading = [
        "ls -l | sort | uniq -c",
        "cd r && git log 2>&1",
        "sed -n 1,5p a",
        "find . -name x 2>/dev/null",
    ]
    writing = [
        *("cat a >b", ">a", "echo $(rm a)", "find . -delete", "sort -uo a a", "sed -n 1p -i a", "uniq a b"),
        *(
            "git stash",
            "git diff --output=a",
            "./ls",
            "echo x >&a",
            "{ ls; } >a",
            "cat <<E >a\nx\nE",
            "ls; (",
        ),
        *(
            "for f in *; do rm $f; done",
            "cat <<E\n`rm a`\nE",
            "$x",
            "ls | xargs rm",
            "ls && ls >a",
            "(ls) >a",
        ),
    ]
    assert [command for command in reading + writing if only_reads(command)] == reading
