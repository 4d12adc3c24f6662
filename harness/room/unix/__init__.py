"""The room's unix socket, for the owner and for MCP agents."""
