"""Stored runs: starting and resuming, listing, exporting and pruning."""
