"""Facts: what a person would look at before starting on a request. They serve every strategy."""

from harness.agent.facts.gather import Facts, gather
from harness.agent.facts.survey import take_survey

__all__ = ["Facts", "gather", "take_survey"]
