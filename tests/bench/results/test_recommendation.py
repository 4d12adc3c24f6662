"""Several models side by side: the recommendation, the table and the plot."""

import io
import re
from fractions import Fraction
from math import comb

import pytest
from rich.console import Console

from bench.report import plot
from bench.report.model_table import model_table
from bench.report.page import page
from bench.report.text import print_model_table
from bench.results import stats
from bench.results.figures import figures_of
from bench.results.recommendation import recommend
from bench.results.records import Footprint, Timing
from harness.models import Usage
from tests.support.bench import results, trial


def scored(name, marks, seconds=2, **conditions):
    verdict = {"+": "pass", "-": "fail", "!": "error"}
    trials = [trial(f"t{n}", verdict[mark], timing=Timing(total=seconds)) for n, mark in enumerate(marks)]
    return results(*trials, name=name, model_name=name, **conditions)


@pytest.mark.parametrize(
    ("runs", "model", "settled", "words"),
    [
        ([scored("a", "------+"), scored("b", "+++++++", 9)], "b", True, "Use b. It passed 100% of 7 tasks"),
        ([scored("a", "-----++"), scored("b", "+++++++")], "b", False, "more tasks would settle it"),
        ([scored("a", "-" * 7), scored("b", "+" * 7), scored("c", "++++++-")], "b", False, "86% for c"),
        ([scored("slow", "+-", 9), scored("quick", "-+")], "quick", False, "and so did slow"),
        ([scored("a", "!!!!!!+"), scored("b", "+++++++", 1)], "b", False, "100% of 1 task,"),
        ([scored("a", "+!!", 1), scored("b", "+++")], "b", False, "out 2 tasks, since a has no"),
        ([scored("a", "-" * 7), scored("b", "+" * 7), scored("c", "!")], "b", True, "c is left out"),
        ([scored("m", "-" * 7), scored("m", "+" * 7)], "m (B)", True, "more than m (A)"),
        ([scored("a", "--"), scored("b", "--")], None, False, "No model passed"),
        ([scored("a", "+!"), scored("b", "!+")], None, False, "share no graded task"),
        ([scored("a", "-" * 7), scored("oracle", "+" * 7, agent="oracle")], None, False, "the oracle"),
    ],
)
def test_a_model_is_recommended_outright_only_if_it_clearly_beats_every_other(runs, model, settled, words):
    advice = recommend(runs)
    assert (advice.model, advice.settled) == (model, settled)
    assert words in advice.text
    assert bool(advice.more_tasks) == (model is not None and not settled)


@pytest.mark.parametrize(
    ("won", "lost", "tasks"), [(3, 0, 12), (5, 1, 12), (4, 2, 12), (4, 0, 4), (1, 0, 12)]
)
def test_the_tasks_that_it_asks_for_would_most_likely_settle_it(won, lost, tasks):
    size = stats.tasks_to_settle(
        [Fraction(each) for each in [1] * won + [-1] * lost + [0] * (tasks - won - lost)]
    )

    def chance(hits, tries, rate):
        return comb(tries, hits) * rate**hits * (1 - rate) ** (tries - hits)

    power = 0
    for differing in range(size + 1):
        tail = 0
        for losses in range(differing // 2):
            if (tail := tail + 2 * chance(losses, differing, 0.5)) < 0.05:
                power += chance(differing, size, (won + lost) / tasks) * chance(
                    losses, differing, lost / (won + lost)
                )
    assert 0.75 < power < 0.9 or (won, size) == (tasks, 6)


def test_the_table_shows_what_ran_and_what_could_not_be_seen():
    def chosen(*names):
        return tuple({"type": "strategy_chosen", "name": name} for name in names)

    timed = {"timing": Timing(total=9, model=4), "usage": Usage(completion_tokens=30), "claimed": True}
    local = results(
        trial("a", events=chosen("tools"), footprint=Footprint(load_seconds=2, peak_bytes=10**9), **timed),
        trial(
            "b", "fail", events=chosen("tools", "steps"), footprint=Footprint(peak_bytes=2 * 10**9), **timed
        ),
        model_name="local",
    )
    table = model_table([local, scored("[red]far\x1b", "+")])
    strategy = "tools (1), tools then steps (1)"
    assert table.rows[0] == (
        "A",
        "local",
        "1/2",
        "9% to 91%",
        "1/2",
        strategy,
        "9.0",
        "2.0",
        "7.5",
        "2.00 GB",
    )
    assert table.rows[1][-3:] == ("unknown",) * 3
    print_model_table(table, Console(file=(screen := io.StringIO()), width=80))
    assert " B  [red]far\\x1b\n" in screen.getvalue()
    assert re.search(r"peak memory +2.00 GB +unknown", screen.getvalue())
    assert figures_of(local).peak_memory_bytes == 2 * 10**9


def test_the_plots_put_each_run_in_its_place_and_hide_none():
    runs = [scored("<a>", "++", 20), scored("b", "+-", 10), scored("c", "+-", 10), scored("broken", "!!")]
    top, *_, axis = lines = plot.text_plot(plot.points_of(runs)).splitlines()
    middle = next(line for line in lines if line.startswith(" 50%"))
    assert (top.index("A"), middle.index("BC")) == (axis.index("20"), axis.index("10"))
    html = page(runs)
    places = {
        mark: (float(x), float(y)) for x, y, mark in re.findall(r"\((\S+) (\S+)\)\"><.*?<text>(.)", html)
    }
    assert places == {"A": (536, 18), "B": (296, 138), "C": (313, 138)}
    assert "<a>" not in html and "&lt;a&gt; is the best bet" in html
