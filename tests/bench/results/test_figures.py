from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bench.results import stats
from bench.results.compare import compare
from bench.results.figures import figures_of
from sandbox.errors import CodriverError
from tests.support.bench import results, trial


@pytest.mark.parametrize(
    ("passed", "size", "low", "high"),
    # The examples in Newcombe (1998), "Two-sided confidence intervals for the single proportion".
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_wilson_interval(passed, size, low, high):
    assert stats.wilson(passed / size, size) == pytest.approx((low, high), abs=1e-4)


@given(st.lists(st.booleans(), min_size=3, max_size=7), st.integers(1, 3))
def test_pass_at_k_and_pass_all_k_are_the_share_of_subsets(trials, k):
    subsets = list(combinations(trials, k))
    assert stats.pass_at(k, sum(trials), len(trials)) == pytest.approx(sum(map(any, subsets)) / len(subsets))
    assert stats.pass_all(k, sum(trials), len(trials)) == pytest.approx(sum(map(all, subsets)) / len(subsets))


@given(st.lists(st.fractions(-1, 1, max_denominator=4), max_size=6))
def test_the_paired_test_equals_trying_every_sign(differences):
    flips = [
        sum(map(Fraction.__mul__, differences, signs)) for signs in product((1, -1), repeat=len(differences))
    ]
    as_far = sum(abs(total) >= abs(sum(differences)) for total in flips)
    assert stats.paired_p_value(differences) == pytest.approx(as_far / len(flips))


def test_errors_are_counted_apart_and_claims_both_ways():
    ran = {"type": "call_finished", "call": {"layer": "fence"}}
    figures = figures_of(
        results(
            trial("a", claimed=True, events=(ran, ran)),
            trial("b", level="hard"),
            trial("c", "fail", claimed=True, category="git"),
            trial("d", "fail", claimed=True),
            trial("e", "error", kind="server"),
        )
    )
    assert (figures.passed, figures.trials, figures.errors, figures.rate) == (2, 4, 1, 0.5)
    assert dict(figures.claims) == {"made": 3, "true": 1}
    assert (figures.failures, figures.error_kinds) == ({"false_claim": 2}, {"server": 1})
    assert {name: rate.passed for name, rate in figures.by_category.items()} == {"shell": 2, "git": 0}
    assert {name: rate.trials for name, rate in figures.by_level.items()} == {"easy": 3, "hard": 1}
    assert figures.calls_by_layer == {"fence": 2}


def test_repeats_give_pass_at_k_but_no_narrower_interval():
    always = [trial("always", repeat=n) for n in (1, 2, 3)]
    once = [trial("once", "pass" if n == 1 else "fail", repeat=n) for n in (1, 2, 3)]
    figures = figures_of(results(*always, *once))
    assert figures.pass_at_k == pytest.approx({1: 2 / 3, 2: 5 / 6, 3: 1})
    assert figures.pass_all_k == pytest.approx({1: 2 / 3, 2: 1 / 2, 3: 1 / 2})
    assert figures.interval == pytest.approx(stats.wilson(2 / 3, 2))


def test_pass_at_k_says_how_few_tasks_it_rests_on():
    figures = figures_of(
        results(trial("a"), trial("a", repeat=2), trial("b", "fail"), trial("b", "error", 2))
    )
    assert (figures.pass_all_k, figures.tasks_at_k) == ({1: 0.5, 2: 1}, {1: 2, 2: 1})


def passing(count, name, **conditions):
    return results(
        *(trial(f"t{n}", "pass" if n < count else "fail") for n in range(12)), name=name, **conditions
    )


def test_one_of_twelve_against_four_is_no_clear_difference():
    comparison = compare(passing(1, "old"), passing(4, "new"))
    assert (comparison.verdict, comparison.p_value) == ("no clear difference", 0.25)
    assert comparison.second.better_on == ("t1", "t2", "t3")


def test_six_tasks_won_and_none_lost_is_a_difference_either_way_round():
    old, new = passing(1, "old"), passing(7, "new", settings={"strategy": "steps"})
    assert compare(old, new).verdict == compare(new, old).verdict == "new is better"
    assert compare(old, new).p_value == 2 / 64
    assert compare(old, new).changed == {"strategy": ("tools", "steps")}


def test_only_tasks_that_both_runs_graded_alike_are_paired():
    first = results(trial("same"), trial("rewritten"), trial("broke"), trial("mine"))
    second = results(trial("same", "fail"), trial("rewritten", "fail", digest="e"), trial("broke", "error"))
    comparison = compare(first, second)
    assert (comparison.paired, comparison.unpaired, comparison.first.better_on) == (1, 3, ("same",))
    with pytest.raises(CodriverError, match="share no graded task"):
        compare(first, results(trial("other")))
