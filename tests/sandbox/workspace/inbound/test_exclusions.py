"""What git ignores stays out of the copy and the diff, but what the sandbox makes is collected."""

import os
from fnmatch import fnmatchcase
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.cli.views.diff import show_diff
from sandbox.errors import WorkspaceError
from sandbox.workspace import Synced
from sandbox.workspace.files import limits
from sandbox.workspace.git.ignores import names_by_folder
from sandbox.workspace.store.left_out import LeftOut
from tests.support.folders import REPOSITORY, printed

SECRET = "echo API_KEY=hunter2 >"
IGNORING = f"printf '.env\\n*.log\\ndist/\\n.venv\\nnode_modules\\n' > .gitignore; {REPOSITORY}"


def copied(scene):
    return {path for path in scene.wanted() if path and ".git" not in path.split("/")} - {".gitignore", "a"}


@pytest.mark.parametrize(
    "rule",
    [
        "echo private > .gitignore",
        r"printf '\xef\xbb\xbfprivate\r\n' > .gitignore",
        "echo private > sub/.gitignore",
        "echo private >> .git/info/exclude",
        "echo private > ../list; git config core.excludesFile $PWD/../list",
        "echo private > ../list; git config --file GLOBAL core.excludesFile $PWD/../list",
        "mkdir -p XDG/git; echo private > XDG/git/ignore",
    ],
)
def test_each_of_gits_ignore_files_counts(scene, rule):
    rule = rule.replace("GLOBAL", os.environ["GIT_CONFIG_GLOBAL"]).replace(
        "XDG", os.environ["XDG_CONFIG_HOME"]
    )
    changes = scene.play(f"{REPOSITORY} mkdir sub; {SECRET} sub/private; {rule}", "")
    assert "hunter2" not in repr(scene.wanted()) and "sub" in scene.wanted()
    assert not changes and not changes.held
    assert scene.copy.warnings == (LeftOut({"sub": "private"}).line(),)


def test_tracked_and_excepted_files_go_in(scene):
    script = "echo '!keep.log' >> .gitignore; mkdir dist; touch {keep,drop,dist/kept,dist/other}.log"
    scene.play(f"{IGNORING} {script}; git add -f dist/kept.log; touch id_rsa", "")
    assert copied(scene) == {"keep.log", "dist", "dist/kept.log", "id_rsa"}


def test_each_repository_in_the_folder_is_asked(scene):
    scene.play(f"touch x.log .env; mkdir p; cd p; {IGNORING} touch x.log .env x.pem; chown -R 7 .", "")
    assert copied(scene) == {"x.log", "p", "p/a", "p/.gitignore", "p/x.pem"}


def test_without_git_the_usual_secrets_and_environments_stay_out(scene):
    out = (
        ".env .env.local prod.env id_ed25519 server.KEY .netrc .aws/credentials env/pyvenv.cfg node_modules/x"
    )
    kept = ".env.example id_ed25519.pub keys.txt environment/notes".split()
    scene.play(f"mkdir .aws env environment node_modules; touch {out} {' '.join(kept)}", "")
    assert copied(scene) == {*kept, "environment"}


def test_a_folder_that_a_repository_ignores_counts_as_one_without_git(scene):
    scene.play(f"{IGNORING} mkdir -p dist/x; touch dist/x/{{b.log,.env}}", "", within="dist/x")
    assert set(scene.wanted()) == {"", "b.log"}


@pytest.mark.parametrize(
    ("selection", "paths"),
    [
        ({"include": (".env",)}, ".env"),
        ({"include": ("./dist/",)}, "dist dist/a.js dist/b.json"),
        ({"include": ("*.json",)}, "dist dist/b.json"),
        ({"include": ("node_modules/p/*.json",)}, "node_modules node_modules/p node_modules/p/c.json"),
        ({"include": ("dist",), "exclude": ("*.js", "config", "refs/")}, "dist dist/b.json"),
    ],
)
def test_include_brings_in_and_exclude_wins(scene, selection, paths):
    files = "mkdir -p dist node_modules/p; touch .env dist/a.js dist/b.json node_modules/p/c.json"
    assert not scene.play(f"{IGNORING} {files}", "git status", **selection)
    assert copied(scene) == set(paths.split())


def test_an_excluded_tracked_file_is_not_committed_as_deleted(scene):
    changes = scene.play(
        f"echo 1 > big; {REPOSITORY}",
        "test ! -e big; echo 2 > a; git add -A; git commit -qm two",
        exclude=("big",),
    )
    changes.apply()
    assert scene.on_host("git status -s; git ls-files -t; git show HEAD:big") == "H a\nH big\n1\n"


def test_ignored_files_do_not_count_towards_the_limit(scene, monkeypatch):
    monkeypatch.setattr(limits, "INBOUND", limits.SizeLimit(size=10**6, entries=100))
    scene.play(f"{IGNORING} mkdir node_modules; touch node_modules/{{1..200}} {{1..200}}.log", "")
    assert "and 196 more" in scene.copy.warnings[0]


def test_a_file_that_the_sandbox_makes_comes_back_though_git_ignores_it(scene):
    changes = scene.play(
        f"{IGNORING} mkdir dist; touch dist/old", "mkdir dist; echo 1 | tee run.log dist/new"
    )
    assert changes.summary() == "2 added" and not changes.held
    changes.apply()
    scene.copy.rebase(changes)
    scene.sync()
    assert scene.on_host("ls dist").split() == ["new", "old"]
    assert copied(scene) == {"run.log", "dist", "dist/new"} and not scene.collect()


def test_an_ignored_file_is_not_overwritten_unseen_nor_shown(scene):
    changes = scene.play(f"{IGNORING} {SECRET} .env", "echo DEBUG=1 >> .env")
    text = printed(show_diff, changes, full=True)
    assert not changes and "+DEBUG=1" in text and "hunter2" not in text
    changes.apply()
    assert scene.now() == scene.original
    changes.apply([".env"])
    assert scene.on_host("cat .env") == "DEBUG=1\n" and not changes.held
    changes.undo()
    assert scene.now() == scene.original and changes.held


def test_a_deleted_folder_stays_for_its_ignored_files(scene):
    changes = scene.play(f"mkdir -p p/q; touch p/q/b; {IGNORING} {SECRET} p/q/.env", "rm -r p")
    changes.apply()
    assert scene.on_host("find p -type f") == "p/q/.env\n" and "stays" in changes.held[0].reason


@pytest.mark.parametrize("selection", [{}, {"include": (".venv",)}])
def test_packages_and_caches_take_one_line_and_are_not_applied(scene, selection):
    environment = "mkdir -p .venv/lib; touch .venv/pyvenv.cfg"
    changes = scene.play(
        f"{IGNORING} {environment} .venv/lib/mine",
        f"rm -rf .venv; {environment} .venv/lib/{{1..50}}; "
        "mkdir target node_modules; touch target/CACHEDIR.TAG b",
        **selection,
    )
    lines = printed(show_diff, changes, full=True).splitlines()
    environment = ".venv/lib" if selection else ".venv"
    assert lines[2:] == [
        f"Not applied, as installed packages or caches: '{environment}', 'node_modules', 'target'"
    ]
    changes.apply()
    assert scene.now().keys() - scene.original.keys() == {"b"} and ".venv/lib/mine" in scene.now()
    changes.apply(["target"])
    assert "target/CACHEDIR.TAG" in scene.now()


def test_tracked_packages_are_the_users_own(scene):
    before = f"mkdir -p {{x,y}}/node_modules; echo 1 | tee {{x,y}}/node_modules/m; {REPOSITORY}"
    scene.play(before, "echo 2 > x/node_modules/m; mv y z").apply()
    assert scene.now() == scene.wanted()


def test_passwords_in_the_git_config_stay_out_and_are_not_lost(scene):
    settings = """git remote add origin https://me:hunter2@example.org/a.git; git remote add b ssh://git@example.org/b
    git config http.https://example.org/.extraHeader 'Authorization: hunter2'
    git config credential.helper '!echo hunter2'
    git config url.https://hunter2@example.org/.insteadOf e:; git config branch.main.remote origin"""
    changes = scene.play(f"{REPOSITORY} {settings}", "git branch -m trunk")
    assert "hunter2" not in repr(scene.wanted()) and not changes.held
    assert scene.in_sandbox("git remote get-url origin; git remote get-url b").split() == [
        "https://example.org/a.git",
        "ssh://git@example.org/b",
    ]
    changes.apply()
    assert scene.on_host("grep -c hunter2 .git/config; git config branch.trunk.remote") == "4\norigin\n"


@pytest.mark.parametrize(
    ("task", "flag"),
    [
        ("What is in `.env`?", "--include .env"),
        ("show /workspace/dist/x/app.js.", "--include dist/x/app.js"),
        ("read deep.log", "--include deep.log"),
        ("delete the .log files", "--include '*.log'"),
        ("count the lines of *.log", "--include '*.log'"),
        ("read a and sub, then make new.log in ../folder", None),
    ],
)
def test_a_task_that_mentions_a_left_out_file_gets_the_flag(scene, task, flag):
    scene.play(f"{IGNORING} mkdir -p dist/x sub; touch .env dist/x/app.js sub/deep.log", "")
    lines = scene.copy.hints(task)
    assert [line.rpartition("start with ")[2] for line in lines] == ([flag] if flag else [])


@given(st.text(st.sampled_from("a.*/[]\\ \0'é"), max_size=300))
def test_any_task_can_be_searched_for_mentions(task):
    found = LeftOut({"": "a.a"}).mentioned_in(task, Path("/nonexistent"), Path("/nonexistent"))
    assert len(found) <= 5 and all(fnmatchcase("a.a", pattern) for pattern in found)


@given(st.lists(st.lists(st.text("ab. \n", min_size=1, max_size=2), min_size=1, max_size=3)), st.randoms())
def test_gits_listing_is_read_path_by_path(paths, random):
    listing = "".join("/".join(path) + random.choice(["\0", "/\0"]) for path in paths)
    found = {(folder, name) for folder, names in names_by_folder(listing).items() for name in names}
    assert found == {("/".join(path[:-1]), path[-1]) for path in paths}


def test_a_repository_that_git_cannot_read_is_refused_and_not_copied_whole(scene):
    with pytest.raises(WorkspaceError, match="git fails in"):
        scene.play(f"{IGNORING} {SECRET} x.log; echo broken > .git/index", "")


@pytest.mark.parametrize(
    ("before", "script"),
    [
        ("mkdir d", f"{REPOSITORY}"),
        (f"mkdir d; {IGNORING}", "echo other > .gitignore"),
        (f"mkdir d; echo .env > d/.gitignore; {REPOSITORY}", "git mv d e"),
    ],
)
def test_a_secret_stays_out_when_its_rule_lapses(scene, before, script):
    changes = scene.play(f"{before}\n{SECRET} d/.env", script)
    changes.apply()
    scene.copy.rebase(changes)
    assert not scene.sync().conflicts and not scene.sync().conflicts
    assert "hunter2" not in repr(scene.wanted())


def test_a_file_comes_in_once_git_tracks_it(scene):
    scene.play(f"{IGNORING} mkdir dist; touch dist/{{a,b}}", "")
    scene.on_host("echo > .gitignore; git add dist/a")
    for _ in range(2):
        scene.sync()
        assert copied(scene) == {"dist", "dist/a"}


@pytest.mark.parametrize("selection", [{}, {"exclude": ("*.env",)}])
def test_an_ignored_file_that_the_sandbox_made_goes_once_the_user_fills_it_in(scene, selection):
    changes = scene.play(IGNORING, "echo API_KEY= > .env", **selection)
    changes.apply()
    scene.copy.rebase(changes)
    assert scene.sync() == Synced() and ".env" in scene.wanted()
    scene.on_host(f"{SECRET} .env")
    assert scene.sync() == Synced(withdrawn=(".env",))
    assert ".env" not in scene.wanted() and not scene.collect()


def test_an_ignored_file_is_guarded_again_after_an_undo(scene):
    changes = scene.play(
        f"{IGNORING} mkdir dist; {SECRET} dist/a; touch .coverage",
        "mkdir dist; echo 1 | tee dist/a .coverage",
    )
    changes.apply(["dist"])
    assert scene.on_host("cat dist/a") == "1\n"
    scene.copy.rebase(changes)
    scene.copy.unapply(changes)
    changes.undo()
    again = scene.collect()
    assert "dist/a" in [held.path for held in again.held] and "hunter2" not in printed(
        show_diff, again, full=True
    )


def test_a_project_inside_an_environment_is_still_work(scene):
    environment = "mkdir bin lib; touch pyvenv.cfg bin/python lib/x; echo 2 | tee app.py new.py"
    changes = scene.play(
        "mkdir old; echo 1 > old/app.py", f"mkdir new; (cd old; {environment}); cd new; {environment}"
    )
    changes.apply()
    assert scene.on_host("grep -rl 2 . | sort; find . -name bin").split() == [
        f"./{folder}/{file}.py" for folder in ("new", "old") for file in ("app", "new")
    ]


def test_what_other_programs_keep_in_the_git_directory_stays_out_of_the_copy_and_the_diff(scene):
    url = "https://me:hunter2@example.org/a"
    script = f"""{REPOSITORY} mkdir .git/git-crypt; {SECRET} .git/git-crypt/key; git remote add origin {url}
    git config http.extraHeader hunter2; git update-ref -m 'pull {url}' refs/heads/pulled @"""
    changes = scene.play(script, "git config http.sslVerify false; git config remote.origin.prune true")
    assert "hunter2" not in repr(scene.wanted()) + printed(show_diff, changes, full=True) and not changes


def test_huskys_hooks_have_their_ignored_helper(scene):
    scene.play(
        f"{REPOSITORY} mkdir -p .husky/_; echo '*' > .husky/_/.gitignore; touch .husky/_/{{husky.sh,x}}", ""
    )
    assert scene.in_sandbox("git status -s; ls .husky/_") == "husky.sh\n"


@pytest.mark.parametrize(("script", "fits"), [("echo 2 > a", True), ("echo raw > new.bin", False)])
def test_files_with_a_filter_are_never_committed_unfiltered(scene, script, fits):
    setup = "git init -q -b main; git config filter.f.clean 'wc -c'; git config filter.f.required true"
    setup += f"; echo '*.bin filter=f' > .gitattributes; echo raw > b.bin; {REPOSITORY}"
    changes = scene.play(setup, f"{script}; git add -A; git commit -qm second")
    assert (not changes.obstacles) == fits
    changes.apply(keep="mine")
    assert (
        scene.on_host("git ls-files -t; git show @:b.bin").split() == "H .gitattributes H a H b.bin 4".split()
    )
