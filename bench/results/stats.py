"""Statistics, as pure functions."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import ceil, comb, lcm, sqrt
from statistics import NormalDist

SIGNIFICANCE = 0.05
SMALL_GAP = 0.1

_Z = NormalDist().inv_cdf(1 - SIGNIFICANCE / 2)
_Z_POWER = NormalDist().inv_cdf(0.8)


def wilson(rate: float, size: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a rate seen in `size` independent cases."""
    if size == 0:
        return 0.0, 1.0
    pull = _Z**2 / size
    centre = (rate + pull / 2) / (1 + pull)
    reach = _Z * sqrt(rate * (1 - rate) / size + pull / (4 * size)) / (1 + pull)
    return (0.0 if rate == 0 else centre - reach), (1.0 if rate == 1 else centre + reach)


def pass_at(k: int, passed: int, trials: int) -> float:
    """The chance that at least one of k trials passes, estimated without bias from k or more."""
    return 1 - comb(trials - passed, k) / comb(trials, k)


def pass_all(k: int, passed: int, trials: int) -> float:
    """pass^k: the chance that all of k trials pass."""
    return comb(passed, k) / comb(trials, k)


def paired_p_value(differences: Sequence[Fraction]) -> float:
    """The exact two-sided sign-flip test on each task's difference in pass rate.

    With one trial a task, this is McNemar's exact test.
    """
    scale = lcm(*(difference.denominator for difference in differences))
    steps = [int(difference * scale) for difference in differences if difference]
    ways = Counter({0: 1})
    for step in steps:
        after: Counter[int] = Counter()
        for total, count in ways.items():
            after[total + step] += count
            after[total - step] += count
        ways = after
    seen = abs(sum(steps))
    return sum(count for total, count in ways.items() if abs(total) >= seen) / (1 << len(steps))


def tasks_to_settle(differences: Sequence[Fraction]) -> int:
    """About how many tasks in all give `paired_p_value` an 80% chance to show the gap seen so far.

    Where none was seen, it is for SMALL_GAP. This is the normal approximation, with a continuity correction.
    """
    gap = abs(float(sum(differences))) / len(differences) or SMALL_GAP
    spread = float(sum(each**2 for each in differences)) / len(differences)
    if not sum(differences):
        spread = max(spread, gap)
    normal = ((_Z * sqrt(spread) + _Z_POWER * sqrt(max(0, spread - gap**2))) / gap) ** 2
    # The exact test also needs six tasks that differ, however large the gap.
    differing = sum(map(bool, differences)) / len(differences) or gap
    return ceil(max(normal + 1 / gap, 6 / differing))
