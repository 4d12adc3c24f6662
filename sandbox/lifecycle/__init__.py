"""A sandbox from start to removal: its lease, services, targets, snapshots and unapplied work."""
