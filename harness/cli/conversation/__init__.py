"""`codriver` with no command: task after task in one sandbox, with the user's own commands in between."""
