"""Bringing a sandbox's work back to the user: which work a command means, and applying it."""
