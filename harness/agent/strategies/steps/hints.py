"""Which recipes the model is shown."""

import asyncio
import posixpath
from collections.abc import Sequence

from harness.agent.facts.survey import Survey
from harness.agent.settings import RunSettings
from harness.agent.strategies.steps.prompts import Kind
from harness.agent.strategies.steps.recipes.index import NEAR, Hint, nearest

_LONGEST_SECOND_HINT = 160
"""Characters. The model borrows from all that it sees, and reading costs time."""
CLOSE = 0.2  # a hint that is nearer than this is mostly for the very job
FAR = 0.1  # a later attempt can afford hints that fit less well


async def find_hints(
    settings: RunSettings,
    survey: Survey,
    kind: Kind | None,
    text: str,
    *,
    least: float = NEAR,
    but: Sequence[Hint] = (),
) -> list[Hint]:
    """Up to two, the nearest first."""
    hints = await asyncio.to_thread(
        nearest,
        text,
        0 if "examples" in settings.without else 2 + len(but),
        names=[posixpath.basename(path) for path in survey.named],
        in_repository=survey.repository is not None,
        only_shows={"answer": True, "number": True, "change": False}.get(kind or ""),
        least=least,
    )
    new = [one for one in hints if all(one.run != shown.run for shown in but)]
    return new[:1] + [one for one in new[1:2] if len(one.run) <= _LONGEST_SECOND_HINT]
