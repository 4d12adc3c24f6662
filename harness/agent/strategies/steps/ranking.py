"""Which attempt runs when nothing confirms any."""

import posixpath
from collections.abc import Sequence

from harness.agent.strategies.steps.agreement import writes_nothing
from harness.agent.strategies.steps.attempts import Attempt
from harness.agent.strategies.steps.judge import Judge


def likeliest(judge: Judge, request: str) -> Attempt | None:
    """One that failed in its fork comes last. It may work for real, with a network and the processes."""
    sound = judge.sound

    def doubts(one: Attempt) -> tuple[int, ...]:
        """The gravest first."""
        return (
            bool(one.failure or one.overreaches),
            bool(one.objection),
            one in judge.vetoed,
            bool(one.damage),
            one is judge.showing and one.only_runs,
            one in judge.unpromising,
            one.finds_nothing and not (one.report == "1" and len(judge.alike(one)) > 1),
            writes_nothing(one, sound),
            _splits_a_name(one, sound, request),
            one.left_out if one.rehearsal.effects else 0,
            _is_outranked(one, sound),
            -len(judge.alike(one)),
        )

    return min((one for one in judge.attempts if _may_run(one, judge)), key=doubts, default=None)


def _may_run(attempt: Attempt, judge: Judge) -> bool:
    tried = attempt.rehearsal
    if judge.failing:
        return attempt in judge.doubtful_fixes  # the others were seen not to help
    if attempt in judge.unfit:
        return False
    if not attempt.failure or tried.timed_out or tried.missed_network:
        return True
    return attempt.language == "bash" and attempt.shows_a_fault and not tried.effects


def _splits_a_name(attempt: Attempt, sound: Sequence[Attempt], request: str) -> bool:
    """Another attempt makes a name that the request spells with a space, and this one makes its words."""
    theirs = (name for one in sound for name in _new_names(one) if " " in name and name in request)
    made = _new_names(attempt)
    return any(name not in made and made.intersection(name.split()) for name in theirs)


def _new_names(attempt: Attempt) -> set[str]:
    return {posixpath.basename(one.path) for one in attempt.rehearsal.effects.files if not one.before}


def _is_outranked(attempt: Attempt, sound: Sequence[Attempt]) -> bool:
    """Where text is computed, bash that goes wrong gives some all the same. Python raises an error."""
    effects = attempt.rehearsal.effects
    if attempt.language != "bash":
        return False
    if not effects:
        return attempt.script.count("|") > 1 or "awk " in attempt.script
    is_new_text = all(
        one.after and not (one.before or one.after.archive or one.after.target) for one in effects.files
    )
    rivals = (one for one in sound if one.language == "python")
    has_rival = any(one.rehearsal.effects.paths == effects.paths for one in rivals)
    return is_new_text and has_rival and not effects.repositories
