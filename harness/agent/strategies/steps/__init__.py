"""The `steps` strategy: the model reads the English, and the harness judges effects.

strategy    one turn: search, propose the winner, and say how sure the outcome is
search      the order of attempts, until one is confirmed
writer      gets one attempt from the model, whole or in `parts`, with `prompts` and `advice`
hints       the `recipes` that the model is shown
attempts    what an attempt did in its fork, and what speaks against it
judge       what confirms an attempt: checks, a fixed failure, or `agreement` with another
passages    the code at stake in a fix or a question; `edits` changes it, and `explain` answers from it
"""

from harness.agent.strategies.steps.strategy import propose, settle

__all__ = ["propose", "settle"]
