import re
import shlex
from pathlib import Path

import pytest
import yaml

from harness.agent.strategies.steps.attempts import as_command
from harness.agent.strategies.steps.recipes import nearest, own_folder, read_recipes
from harness.agent.strategies.steps.recipes.library import BUILT_IN
from sandbox.errors import CodriverError
from tests.support.checkout import ROOT
from tests.support.length import sample

RECIPES = read_recipes(BUILT_IN)
HELPERS = Path(__file__).with_name("recipe_helpers.bash")


def in_python(recipe):
    return recipe.model_copy(update={"run": as_command(recipe.python, "python")})


def trial(number, recipe, line_end):
    """A script that prints `passed NUMBER` if the recipe's check holds after its setup and its run."""
    setup, run, check = map(shlex.quote, (recipe.setup, recipe.run, recipe.check))
    return f"""
        EOL={shlex.quote(line_end)}; mkdir /tmp/{number}; cd /tmp/{number}
        (set -e; eval {setup}) >/dev/null 2>&1; made=$?
        OUT=$(PATH=$PWD/bin:$PATH; eval {run} 2>/dev/null); ran=$?
        (set -e; [ $made$ran = 00 ]; eval {check}) >/dev/null 2>&1
        [ $? = 0 ] && echo passed {number}
    """


async def test_every_built_in_recipe_does_what_it_says(box):
    assert len(RECIPES) > 300
    assert all(recipe.check for recipe in RECIPES)
    recipes = RECIPES + [in_python(recipe) for recipe in RECIPES if recipe.python]
    trials = [(recipe, "\n") for recipe in recipes]
    trials += [(recipe, "\r\n") for recipe in recipes if re.search(r"\b(text|linked) ", recipe.setup)]
    trials = sample(trials, one_in=10)
    scripts = [trial(number, *each) for number, each in enumerate(trials)]
    script = [HELPERS.read_text(), "{", *scripts[::2], "} &", *scripts[1::2], "wait"]
    await box.write_file("/tmp/all.sh", "\n".join(script).encode())
    # The list of those that passed is longer than a check's output may be.
    missing = f"seq -f 'passed %g' 0 {len(trials) - 1} | grep -vxFf /tmp/log; echo end"
    result = await box.check(f"bash /tmp/all.sh >/tmp/log; {missing}", timeout=200)
    assert result.output.strip().endswith("end")
    failed = [trials[int(number)] for number in re.findall(r"passed (\d+)", result.output)]
    assert [(recipe.ask[0], recipe.run[:12], end) for recipe, end in failed] == []


def test_no_recipe_is_a_near_copy_of_a_benchmark_task():
    def phrases(text):
        """Every run of 7 words, and the whole text. Names of files count as one and the same word."""
        words = re.findall(r"\w+", re.sub(r"\S*\w[./]\w\S*", "name", text.lower()))
        return {tuple(words[at : at + 7]) for at in range(len(words) - 6)} | {text.lower().strip(" .?")}

    suites = ROOT / "bench" / "suites"
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    tasks = [task for path in suites.rglob("*.yaml") for task in yaml.load(path.read_text(), loader)["tasks"]]
    asked = set().union(*(phrases(task["instruction"]) for task in tasks))
    count = len(tasks)  # so that a failure shows no held-back task
    assert count > 100
    assert [ask for recipe in RECIPES for ask in recipe.ask + recipe.also if phrases(ask) & asked] == []


def runs(request, most=3, **known):
    return [hint.run for hint in nearest(request, most, **known)]


@pytest.mark.parametrize(
    ("request_", "part"),
    [
        ("drop the phone column of staff.csv", "r[:i] + r[i + 1:]"),
        ("add pears to fruit-bowl.txt", "tail -c1"),
        ("Unzipping Photos.ZIP into pics would help", "unzip"),
        ("start poller.py in the background", "nohup"),
        ('reword my last git commit to "Delete the empty files"', "--amend"),
    ],
)
def test_the_first_hint_is_for_the_job(request_, part):
    assert part in runs(request_)[0]


def test_hints_cover_both_parts_of_a_request():
    found = runs("zip the folder docs, then stash my changes", 2, in_repository=True)
    assert sorted(run.split()[0] for run in found) == ["git", "zip"]


@pytest.mark.parametrize("request_", ["", " ?! ", "wie spät ist es?", "frobnicate", "." * 5000])
def test_no_hint_is_better_than_a_far_fetched_one(request_):
    assert runs(request_) == []


def test_a_name_counts_only_by_its_extension():
    assert any("tar " in run for run in runs("archive the folder docs"))
    assert runs("archive the folder docs", names=["archive"]) == runs("the folder docs")
    spaced = runs("sum the cost in zip archive.csv.", names=["zip archive.csv"])
    assert spaced == runs("sum the cost in a.csv")
    assert ".import" in spaced[0]


def test_git_recipes_come_up_in_a_repository():
    request = "who last changed notes.md?"
    assert runs(request, in_repository=True)[0].startswith("git log")
    assert not any("git " in run for run in runs("delete the old files", 5))
    assert nearest(request, 1, least=0)[0].closeness < nearest(request, 1, in_repository=True)[0].closeness


def own_recipes(content):
    own_folder().mkdir(parents=True)
    (own_folder() / "Mine.YML").write_bytes(content)


def test_a_users_own_recipe_is_shown_in_its_nearest_wording():
    assert runs("twiddle my widgets") == []
    own_recipes(
        b"\xef\xbb\xbfversion: 1\r\nrecipes:\r\n- ask: [frobnicate the widgets, twiddle the widgets]\r\n"
        b"  also: [jiggle the gadgets]\r\n  run: |\r\n    cd w\r\n    twiddle widgets\r\n"
        b"  seen: two widgets\r\n  setup: mkdir w\r\n  check: 'true'\r\n"
    )
    [hint] = nearest("twiddle my widgets", 3)
    assert (hint.ask, hint.run, hint.seen) == ("twiddle the widgets", "cd w\ntwiddle widgets", "two widgets")
    assert 0 < hint.closeness <= 1
    assert runs("jiggle gadgets") == [hint.run]


def test_a_users_own_recipe_wins_a_tie():
    theirs = next(recipe for recipe in RECIPES if recipe.run == "zip -r album.zip album")
    mine = theirs.model_dump(mode="json") | {"run": "zip -9 -r album.zip album"}
    own_recipes(yaml.safe_dump({"version": 1, "recipes": [mine]}).encode())
    assert runs(theirs.ask[0], 1) == [mine["run"]]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"version: 1\nrecipes:\n- ask: [x]\n", r"recipes\.0\.run"),
        (b"version: 2\nrecipes: []\n", "version"),
        (b"", "the file"),
        (b"recipes: [\n", "line 2"),
        (b"version: \xff\n", "UTF-8"),
        (b"version: 1\nrecipes:\n- ask: [x]\n  run: ! grep a b\n", "line 4 .* Quote it"),
    ],
)
def test_a_bad_recipe_file_is_refused_by_name(content, cause):
    own_recipes(content)
    with pytest.raises(CodriverError, match=rf"Mine\.YML: .*{cause}"):
        nearest("zip the folder docs", 3)
