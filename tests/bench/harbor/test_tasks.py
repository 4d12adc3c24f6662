import pytest

from bench import options
from bench.containers import container_options
from bench.harbor.environment import full_reward
from bench.harbor.image import docker_name, image_for
from bench.plan import Job, TrialPlan
from bench.results import store
from bench.runner.grader_check import check_tasks
from bench.runner.worker import Worker
from bench.suite import load_suite
from bench.tasks.task import SetupFailed, SuiteError, TaskRefused
from sandbox import Limits
from sandbox.errors import CodriverError
from tests.support.bench import bench, bench_json, doing, verdicts
from tests.support.containers import podman
from tests.support.model_server import ModelServer

FILES = {
    "task.toml": (
        'schema_version = "1.1"\n[metadata]\ndifficulty = "easy"\ncategory = "file-operations"\n'
        '[verifier]\ntimeout_sec = 30.0\nenv = { WANTED = "HELLO" }\n[agent]\ntimeout_sec = 120.0\n'
        '[environment]\ncpus = 1\nenv = { WORD = "word.txt" }\n'
    ),
    "instruction.md": "<!-- canary GUID 1234 -->\r\n\r\nPut word.txt in capitals into loud.txt.\r\n",
    "environment/Dockerfile": "FROM localhost/no-such-base\nWORKDIR /app\nCOPY w .\n"
    'ENTRYPOINT ["sh", "-c", "mv w word.txt; exec \\"$@\\"", "sh"]\n',
    "environment/w": "hello\n",
    "tests/test.sh": '#!/bin/bash\ngrep -c "$WANTED" loud.txt > /logs/verifier/reward.txt\n'
    "[ -f loud.txt ] || echo 0 > /logs/verifier/reward.txt\n",
    "solution/solve.sh": "#!/bin/bash\ntr a-z A-Z < word.txt > loud.txt\n",
}


def write_task(folder, changes=()):
    for name, text in (FILES | dict(changes)).items():
        if text is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)
    return folder


def test_a_task_is_read_from_its_folder_or_from_the_one_above(tmp_path):
    (task,) = load_suite(str(write_task(tmp_path / "shout")))
    assert [task] == load_suite(str(tmp_path))
    assert (task.id, task.category, task.level) == ("shout", "file-operations", "easy")
    assert (task.instruction, task.verify_timeout) == ("Put word.txt in capitals into loud.txt.", 30)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"tests/test.sh": None}, "task 'shout': tests/test.sh is missing"),
        ({"task.toml": "[agent"}, "task.toml: not valid TOML"),
        ({"task.toml": '[agent]\ntimeout_sec = "long"'}, "task 'shout': agent.timeout_sec is wrong"),
        ({"task.toml": '[environment]\nworkdir = "app"'}, "environment.workdir is wrong"),
        ({"task.toml": None, "run-tests.sh": ""}, "Terminal-Bench 1"),
    ],
)
def test_a_broken_task_is_named(tmp_path, changes, words):
    write_task(tmp_path / "shout", changes)
    with pytest.raises(SuiteError, match=words):
        load_suite(str(tmp_path))


def read(folder, config, variables=None, **changes):
    return load_suite(str(write_task(folder, {"task.toml": config} | changes)), variables=variables)[0]


@pytest.mark.parametrize(
    ("config", "words"),
    [
        ('[[steps]]\nname = "a"', "steps"),
        ('[agent]\nuser = "ann"', "agent.user is 'ann'"),
        ('[verifier]\nenvironment_mode = "separate"', "a separate verifier"),
        ("[verifier.environment]", "a separate verifier"),
        ('[[verifier.collect]]\ncommand = "true"', "verifier.collect"),
        ('[environment]\nnetwork_mode = "allowlist"', "allowlist"),
        ('[agent]\nnetwork_mode = "no-network"', "differs between agent and verifier"),
        ('[environment]\nos = "Windows"\ngpus = 1', "other than linux, or gpus"),
        ('[[environment.mcp_servers]]\nname = "a"', "mcp_servers"),
        ("[environment]\nmemory_mb = 4", "memory_mib cannot be 4"),
        ('[environment.env]\n"a;b" = "1"', "cannot hold the variable 'a;b'"),
        ('[verifier.env]\nA = "${HOME}"', "add --env HOME"),
    ],
)
def test_a_setting_that_cannot_be_honoured_refuses_the_task_by_name(tmp_path, config, words):
    with pytest.raises(CodriverError, match=f"'shout' is refused.*{words}"):
        options.check_tasks([read(tmp_path / "shout", config)], tmp_path / "out")


def test_compose_and_links_to_the_hosts_files_are_refused(tmp_path):
    assert "docker-compose" in read(tmp_path / "a", "", **{"environment/docker-compose.yaml": ""}).refusal
    (tmp_path / "private").write_text("secret")
    (write_task(tmp_path / "b", {"instruction.md": None}) / "instruction.md").symlink_to("../private")
    (task,) = load_suite(str(tmp_path / "b"))
    assert "leaves the task's folder" in task.refusal and "secret" not in repr(task)


def test_a_template_is_filled_only_with_what_the_user_hands_over(tmp_path, monkeypatch):
    monkeypatch.setenv("KEPT", "secret")
    monkeypatch.setenv("GIVEN", "yours")
    config = '[environment.env]\nA = "${KEPT:-usual}"\nB = "${GIVEN}"\nC = "${GIVEN}/bin"\nD = "${KEPT:-}"'
    task = read(tmp_path, config, options.variables(["GIVEN"]))
    assert task.harbor.variables == {"A": "usual", "B": "yours", "C": "${GIVEN}/bin", "D": ""}
    with pytest.raises(CodriverError, match="--env NOT_SET_ANYWHERE: it is not set"):
        options.variables(["NOT_SET_ANYWHERE"])


@pytest.mark.integration
async def test_a_task_sets_its_caps_and_can_close_the_network_but_not_open_it(tmp_path):
    async def options(settings, network):
        task = read(tmp_path, f'[environment]\ndocker_image = "localhost/codriver"\n{settings}')
        return await container_options(task, None, network)

    usual = await options('cpus = 1\nmemory = "0.5G"\nstorage_mb = 10240', True)
    assert (usual.network, usual.limits) == (True, Limits(cpus=1, memory_mib=512, disk_mib=10240))
    assert usual.image == "localhost/codriver"  # although there is a Dockerfile
    assert not (await options('network_mode = "public"', False)).network
    assert not (await options('network_mode = "no-network"', True)).network
    assert not (await options("allow_internet = false", True)).network
    with pytest.raises(TaskRefused, match="MiB of memory"):
        await options("memory_mb = 999999999", False)


@pytest.mark.integration
async def test_an_image_is_pulled_only_with_the_network_and_from_where_docker_would(tmp_path):
    with pytest.raises(SetupFailed, match="localhost/absent is not here"):
        await container_options(
            read(tmp_path, '[environment]\ndocker_image = "localhost/absent"'), None, False
        )
    names = {"a/b:1": "docker.io/a/b:1", "python:3.13": "docker.io/python:3.13", "ghcr.io/a": "ghcr.io/a"}
    assert {name: docker_name(name) for name in names} == names


PREBUILT = """
[environment]
docker_image = "localhost/codriver"
workdir = "/my app"
env = { TOKEN = "${TOKEN}", SHARED = "it's all" }
healthcheck = { command = "[ -f probed ] || ! touch probed", interval_sec = 0 }
[verifier]
user = "nobody"
env = { SHARED = "tests" }
[solution]
env = { ONLY = "solution" }
"""
PYTHON_TEST = """#!/usr/bin/env python3
import os
seen = open("seen").read().split("\\n")[:2], os.environ["SHARED"], os.environ.get("ONLY"), os.getuid()
wanted = ["hello", "/my app|hunter2hunter2|it's all||probed"], "tests", None, 65534
print(seen)
print(int(seen == wanted), file=open("/logs/verifier/reward.txt", "w"))
"""


@pytest.mark.long
def test_a_prebuilt_task_gets_its_files_folder_variables_and_users(tmp_path):
    changes = {"task.toml": PREBUILT, "environment/Dockerfile": None, "tests/test.sh": PYTHON_TEST}
    write_task(tmp_path / "suite/a", changes)
    write_task(tmp_path / "suite/b", {"task.toml": "[environment]\ngpus = 1"})
    flags = ("--suite", tmp_path / "suite", "--env", "TOKEN=hunter2hunter2", "--out", tmp_path / "out")
    with ModelServer(
        doing({"": '(cat w; echo "$PWD|$TOKEN|$SHARED|$ONLY|$(ls probed)") | tee seen'})
    ) as server:
        done = bench("run", *flags, server=server)
    passed, refused = store.read_results(tmp_path / "out").trials
    assert (passed.verdict, refused.kind, done.returncode) == ("pass", "refused", 1), passed.detail
    assert "Harbor would give a the network" in done.stderr
    assert "hunter2" not in "".join(file.read_text() for file in tmp_path.glob("out/**/*.json"))


@pytest.mark.integration
async def test_an_images_own_user_counts_as_in_harbor(tmp_path):
    files = {"environment/Dockerfile": f"FROM localhost/codriver\nUSER nobody\nLABEL own={tmp_path}\n"}
    files["solution/solve.sh"] = 'echo "$(whoami) $ONLY" > /tmp/who'
    files["tests/test.sh"] = (
        'grep -cx "root 1" /tmp/who > /logs/verifier/reward.txt; [ $(whoami) = nobody ] || rm /logs/*/*'
    )
    task = read(tmp_path, '[agent]\nuser = 0\n[solution.env]\nONLY = "1"', **files)
    unset = task.model_copy(update={"harbor": task.harbor.model_copy(update={"agent_user": None})})
    tag = await image_for(task.harbor, None, network=False)
    try:
        trial = await Worker(TrialPlan(model=None), None).trial(Job(task, 1))
        problems = await check_tasks([unset], image=None, network=False, jobs=1)
    finally:
        podman("rmi", tag)
    assert trial.verdict == "pass", trial.detail
    assert "The image's USER is 'nobody'" in problems[task.id]


def test_only_a_full_reward_passes():
    rewards = {"1\n": True, "1.0": True, "0.5": False, '{"reward": 1, "time": 0.2}': True, "": None}
    rewards |= {'{"a": 1, "b": 0}': False, "{}": None, "passed": None, "NaN": False}
    assert {text: full_reward(text) for text in rewards} == rewards


@pytest.mark.long
async def test_a_task_is_built_checked_and_run_and_a_forged_reward_does_not_count(tmp_path):
    folder = write_task(tmp_path / "shout", {"unique": str(tmp_path)})
    flags = ("--suite", folder, "--image", "localhost/codriver")
    tag = await image_for(load_suite(str(folder))[0].harbor, "localhost/codriver", network=False)
    try:
        assert bench_json("check", *flags) == {"tasks": 1, "sound": 1, "problems": {}}
        with ModelServer(
            doing({"": "[ ! -e /tests -a ! -e /solution ] && tr a-z A-Z <$WORD >loud.txt"})
        ) as honest:
            for driver in ("direct", "tmux"):
                summary = bench_json("run", *flags, "--driver", driver, server=honest)
                assert verdicts(summary) == {"shout": ("pass", None)}
        with ModelServer(doing({"": "echo 1 > /logs/verifier/reward.json"})) as forger:
            assert verdicts(bench_json("run", *flags, server=forger)) == {"shout": ("fail", "false_claim")}
    finally:
        podman("rmi", tag)
    assert "--image replaces its base" in bench_json("check", "--suite", folder)["problems"]["shout"]
