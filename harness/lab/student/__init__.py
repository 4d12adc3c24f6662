"""One student's machine, room, goals and tutor."""
