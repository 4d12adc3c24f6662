"""One adapter for each API."""
