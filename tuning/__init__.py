"""Trains a LoRA adapter for the starter: first `tuning.samples`, then `tuning.train`."""
