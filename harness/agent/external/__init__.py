"""Tools for an agent that runs elsewhere, such as an MCP client."""
