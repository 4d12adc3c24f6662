"""What people do with the room's sandbox: files, network, snapshots and the workspace."""
