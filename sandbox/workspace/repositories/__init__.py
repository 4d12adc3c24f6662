"""What of a git repository may come back, and whether the user's can take it."""
