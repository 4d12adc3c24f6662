"""A workshop: a room for each student, goals, targets and a tutor."""
