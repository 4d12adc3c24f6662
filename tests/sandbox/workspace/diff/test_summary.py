"""What the user reads, and what their answers do."""

import io
import re
import shlex

import pytest
from rich.console import Console

from harness.cli.prompts.apply import apply_and_report, offer
from harness.cli.views.diff import show_diff
from sandbox.errors import WorkspaceError
from tests.support.folders import SUBMODULE, printed


def test_the_diff_lists_deletions_first_then_lines_then_what_was_held_back(scene):
    changes = scene.play(
        "seq 3 > b; echo gone > z; echo photo > p; touch s",
        r"sed -i s/2/two/ b; rm z; mkdir m; mv p m; chmod +x s; printf '\0' > a; ln -s ../x l; mkfifo f",
    )
    assert printed(show_diff, changes).splitlines() == [
        f"Changes to {scene.folder}: 1 deleted, 1 moved, 2 changed, 2 added",
        "  deleted   z (5 B)",
        "  moved     p -> m/p",
        "  changed   b (6 B -> 8 B)",
        "  changed   s (mode 644 -> 755)",
        "  added     a (1 B)",
        "  added     l (a link to ../x, outside the folder)",
        *["", "--- b", "@@ -1,3 +1,3 @@", " 1", "-2", "+two", " 3"],
        *["", "--- a", "(binary, or over 1 MiB)"],
        *["", "Held back:", "  f: it is a device, FIFO or socket"],
    ]


def test_names_and_contents_cannot_steer_the_terminal_or_forge_a_line(scene):
    script = r"""printf '\e[2J\r\xc2\x9b\xff[red]x' > $'\e]0;t\a\n  deleted   \xe9'; ln -s $'\e[1m\n' l
    mkfifo $'\e[5m'; git init -q; git commit -q --allow-empty -m $'\e[2Jsubject'"""
    text = printed(show_diff, scene.play("", script))
    assert all(line.isprintable() and not line.startswith("  deleted") for line in text.split("\n"))
    assert r"\x1b]0;t\x07\n  deleted   \xe9" in text and r"+\x1b[2J\r\x9b\xff[red]x" in text


def test_line_ends_show_only_when_they_are_the_change(scene):
    text = printed(show_diff, scene.play(r"printf 'a\r\n' | tee x y", r"printf 'b\r\n' > x; echo a > y"))
    assert "-a\n+b\n" in text and "-a\\r\n+a\n" in text


def test_a_large_diff_is_cut_unless_asked_for_in_full(scene):
    changes = scene.play("mkdir old; touch old/a{1..30}", "rm -r old; seq 1000 > long")
    short, full = printed(show_diff, changes), printed(show_diff, changes, full=True)
    assert "old/ (a folder with 30 files)" in short and "880 more lines" in short
    assert "old/a30" in full and "+1000\n" in full


def test_the_diff_marks_conflicts_and_outlasts_the_folder(scene):
    changes = scene.play("echo 1 > a", "echo 2 > a")
    scene.on_host("echo 3 > a")
    assert "conflict" in printed(show_diff, changes)
    scene.on_host("rm -r ../folder")
    assert "-1\n+2\n" in printed(show_diff, changes)


def test_apply_says_what_it_did_and_what_it_held_back(scene):
    changes = scene.play("", "touch a; mkfifo b")
    first = printed(apply_and_report, changes)
    assert "1 added" in first and first.endswith("Held back (the diff says why): 'b'.\n")
    assert "already applied" in printed(apply_and_report, changes)


@pytest.mark.parametrize(
    ("typed", "files"),
    [
        ("a\n", "b c"),
        ("Yes\n", "b c"),
        ("what\nall\n", "b c"),
        ("n\n", "z"),
        ("\n", "z"),
        ("", "z"),
        ("f\nn\ny\nn\n", "b z"),
        ("f\nn\na\n", "b c z"),
        ("f\ny\ns\n", ""),
        ("f\ny\nq\n", "z"),
        ("f\ny\n", "z"),
    ],
)
def test_answers_to_the_offer(scene, monkeypatch, typed, files):
    changes = scene.play("echo 1 > z", "rm z; touch b c")
    monkeypatch.setattr("sys.stdin", io.StringIO(typed))
    assert offer(changes, Console(file=io.StringIO())) == (files != "z")
    assert scene.on_host("ls").split() == files.split()


def test_the_offer_goes_round_conflicts(scene, monkeypatch):
    changes = scene.play(
        "mkdir -p d/e; echo 1 | tee a b d/e/f", "echo 2 | tee a b; rm -r d; mkdir n; touch n/m"
    )
    scene.on_host("echo mine | tee a d/e/mine n")
    monkeypatch.setattr("sys.stdin", io.StringIO("all\n"))
    assert "conflict  d/e:" in printed(offer, changes)
    assert scene.on_host("cat a b n; ls d/e").split() == ["mine", "2", "mine", "mine"]


def test_advice_repeats_the_paths_that_were_named(scene):
    changes = scene.play("echo 1 | tee 'a b' c", "echo 2 | tee 'a b' c")
    scene.on_host("echo 3 | tee 'a b' c")
    with pytest.raises(WorkspaceError, match="`room apply r --saved 2 'a b' --keep mine`"):
        printed(apply_and_report, changes, paths=["a b"], command="room apply r --saved 2")


def test_advice_names_all_that_git_needs_however_many(scene):
    add = "for n in 1 2 3; do git -c protocol.file.allow=always submodule -q add $PWD/../lib deps/$n; done"
    changes = scene.play(f"{SUBMODULE}; {add}; git commit -qm more", "git mv deps vendor")
    with pytest.raises(WorkspaceError) as refusal:
        printed(apply_and_report, changes)
    changes.apply(shlex.split(re.search("`apply (.*)`", str(refusal.value))[1]))
    assert scene.on_host("git submodule status") == scene.in_sandbox("git submodule status")
