"""A sandbox from start to removal: its owner, services, targets, snapshots and unapplied work."""
