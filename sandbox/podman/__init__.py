"""How podman is called: its command line, its API service and its configuration."""
