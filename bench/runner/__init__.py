"""Makes the trials of a run, here or on a cluster."""
