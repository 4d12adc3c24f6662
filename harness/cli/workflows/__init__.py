"""Sequences of output and questions that several commands share."""
