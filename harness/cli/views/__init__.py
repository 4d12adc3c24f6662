"""How runs, diffs and progress are drawn."""
