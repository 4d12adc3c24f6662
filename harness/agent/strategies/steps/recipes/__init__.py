"""Recipes: worked examples that are shown to the model as hints. The harness never runs one."""

from harness.agent.strategies.steps.recipes.index import Hint, nearest
from harness.agent.strategies.steps.recipes.library import Recipe, own_folder, read_recipes

__all__ = ["Hint", "Recipe", "nearest", "own_folder", "read_recipes"]
