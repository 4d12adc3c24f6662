"""The way in for guests with `ssh`."""
