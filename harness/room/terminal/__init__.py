"""The shared terminal: its screen, its stream of bytes, and the keys that go into it."""
