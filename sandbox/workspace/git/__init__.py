"""What is asked of the host's git."""
