"""A patch is judged by what the real `git apply` makes of it."""

import subprocess
import tempfile
from pathlib import Path

import pytest
from hypothesis import given, settings

from sandbox.workspace import copy_in
from sandbox.workspace.diff.patch import write_patch
from sandbox.workspace.diff.summary import FileDiff, file_diffs
from tests.support.folders import COMMIT, REPOSITORY, Scene, build, picture, shell, trees
from tests.support.length import IS_LONG

BEFORE = r"""
seq 50 >text; printf 'a\r\nb\r\n' >crlf; printf 'a\r\nb\r\n' >to-lf; printf open >open; echo shut >shut
printf '\xff\xfe latin\n' >latin; seq 9000 | gzip >binary; seq 8000 | gzip >gone.gz; seq 300000 >long
echo bye >gone; : >gone-empty; echo full >emptied; : >filled; echo x >script; echo y >both; chmod +x both
ln -s text link; ln -s text gone-link; ln -s text was-link; echo f >was-file; echo g >to-folder
mkdir to-file; echo h >to-file/inner; seq 7 >'old name'; echo odd >$'tab\t"q" \\ caf\xc3\xa9\n\xff'
"""
AFTER = r"""
sed -i 's/^2$/two/; s/^49$/-- a\/x/' text; printf 'a\r\nc\r\n' >crlf; printf 'a\nb\n' >to-lf; echo open >open
printf shut >shut; printf '\xfe\xff\n' >>latin; seq 9001 | gzip >binary; echo end >>long; rm gone*
: >emptied; printf 'a\rb' >filled; chmod +x script; echo z >both; chmod -x both; ln -sf shut link
rm was-* to-folder; echo now >was-link; ln -s text was-file; mkdir to-folder; echo i >to-folder/inner
rm -r to-file; echo j >to-file; mkdir 'new dir'; mv 'old name' 'new dir'; chmod +x new*/*
echo more >>tab*; touch 'new empty' ./-dash; printf '\0\1' >' new binary '; ln -s $'a\nb' odd-link
"""


def files(folder):
    return {path: what for path, what in picture(folder).items() if what[0][0] != "d" and ".git/" not in path}


def patch_of(changes):
    parts = []
    left_out = write_patch(changes, parts.append)
    return b"".join(parts), left_out


def git_apply(patch, folder, *flags):
    done = subprocess.run(["git", "apply", *flags], cwd=folder, input=patch, capture_output=True, umask=0o22)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("init", ["", "git init -q;", "git init -q --object-format=sha256;"])
def test_git_applies_every_kind_of_change(scene, init):
    patch, left_out = patch_of(scene.play(init + BEFORE, AFTER))
    assert left_out == []
    assert b"-2\n+two\n" in patch
    git_apply(patch, scene.folder)
    assert files(scene.folder) == files(scene.copy.tree)


def test_the_patch_is_the_same_after_an_apply_and_can_be_reversed(scene):
    changes = scene.play(
        "seq 9 | gzip >gone; seq 8 | gzip >b; echo a >t", "rm gone; seq 7 | gzip >b; echo b >t"
    )
    before, original = patch_of(changes), files(scene.folder)
    changes.apply()
    assert patch_of(changes) == before
    git_apply(before[0], scene.folder, "--reverse")
    assert files(scene.folder) == original


def test_a_subfolder_of_a_repository_takes_its_patch(scene):
    changes = scene.play(f"mkdir sub; echo old >sub/f; {REPOSITORY}", "echo new >f", within="sub")
    git_apply(patch_of(changes)[0], scene.folder / "sub")
    assert (scene.folder / "sub/f").read_text() == "new\n"


def test_what_a_patch_cannot_hold_is_named_and_the_rest_applies(scene):
    script = f"{COMMIT} mkdir empty; rm blob; echo x >.git/hooks/pre-commit; : >git~1"
    changes = scene.play(f"printf '\\0old' >blob; {REPOSITORY}", script)
    scene.on_host("printf '\\0new' >blob")
    patch, left_out = patch_of(changes)
    for why, path in (
        ("git's own", ".git"),
        ("empty", "empty"),
        ("old content", "blob"),
        ("held", "pre-commit"),
    ):
        assert any(why in line and f"{path}'" in line for line in left_out), left_out
    git_apply(patch, scene.folder)
    assert (scene.folder / "a").read_text() == "two\n"


@settings(max_examples=300 if IS_LONG else 25)
@given(trees, trees)
def test_git_gets_from_any_tree_to_any_other(before, after):
    with tempfile.TemporaryDirectory() as root:
        scene = Scene(Path(root))
        build(scene.folder, before)
        copy = copy_in(scene.folder, scene.root / "home")
        shell("find . -mindepth 1 -delete", copy.tree)
        build(copy.tree, after)
        patch, _ = patch_of(copy.collect(scene.root / "changes"))
        git_apply(patch, scene.folder, "--allow-empty")
        assert files(scene.folder) == files(copy.tree)


def test_a_diff_as_values_holds_no_control_character(scene):
    changes = scene.play(r"printf 'a\r\n' >f", r"printf '\e[2J\r\n' >f")
    lines = ("@@ -1 +1 @@", "-a", r"+\x1b[2J")
    assert list(file_diffs(changes)) == [FileDiff("changed", "f", "3 B -> 6 B", lines)]
