"""The strategy seam."""

from typing import Protocol

from harness.agent.outcome import Ending
from harness.agent.run import Run
from harness.models import Turn


class Strategy(Protocol):
    async def __call__(self, run: Run) -> Turn | Ending:
        """Propose the next turn from the run's history, or give up. The loop does the rest."""
