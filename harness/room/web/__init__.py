"""Joining a room from a browser: the server, and the page that it serves."""
