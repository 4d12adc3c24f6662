"""The real commands on a real container. The model is scripted."""

from tests.support.folders import REPOSITORY
from tests.support.model_server import ModelServer
from tests.support.runs import codriver, model_flags
from tests.support.scripted import shell as run_shell

CHORE = """rm 'old é.txt'; echo two > a; printf '\\0\\377' > data; chmod 4755 data; ln -s a link; mkfifo pipe
git add a 'old é.txt' && git -c user.name=t -c user.email=t@example.org commit -qm 'Tidy up'
echo 'touch ran' > .git/hooks/post-commit; chmod +x .git/hooks/post-commit; git config core.pager x"""


def test_a_run_is_read_applied_and_undone(scene):
    scene.on_host(f"echo 1 > 'old é.txt'; {REPOSITORY} chown -R 1234:1234 .")
    original = scene.now()
    with ModelServer(run_shell(CHORE), "DONE: tidied") as server:
        run = codriver("run", "tidy up", "--workspace", scene.folder, *model_flags(server))
    assert run.returncode == 0, run.stdout + run.stderr
    assert scene.now() == original

    diff = codriver("runs", "diff", "last").stdout
    assert diff.splitlines()[1].split() == ["deleted", "old", "é.txt", "(2", "B)"]
    assert "Tidy up" in diff and ".git/hooks/post-commit: git would run it" in diff and "objects" not in diff

    scene.on_host("echo mine > a")
    refused = codriver("runs", "apply", "last")
    assert refused.returncode == 2 and "'a' changed" in refused.stderr
    scene.on_host("echo one > a")

    applied = codriver("runs", "apply", "last")
    assert applied.returncode == 0 and "'.git/hooks/post-commit'" in applied.stdout
    now = scene.now()
    assert now["data"] == ("-rwxr-xr-x", b"\0\xff") and now["link"][1] == "a"
    assert now[".git/config"] == original[".git/config"]
    assert not {"pipe", "old é.txt", ".git/hooks/post-commit"} & now.keys()
    assert scene.on_host("find . ! -uid 1234; git --git-dir=.git log --format=%s") == "Tidy up\nfirst\n"

    assert codriver("runs", "undo", "last").returncode == 0
    assert scene.now() == original
