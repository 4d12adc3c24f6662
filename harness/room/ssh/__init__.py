"""Joining a room with `ssh`."""
