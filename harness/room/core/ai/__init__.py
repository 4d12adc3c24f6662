"""The AI as a member of the room."""
