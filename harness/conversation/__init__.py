"""A conversation: task after task in one sandbox. Its prompt is in `harness.cli.conversation`."""
