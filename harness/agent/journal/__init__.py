"""A run's events, their file, and the state that is folded from them."""
