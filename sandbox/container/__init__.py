"""One container: creating and isolating it, and reading its limits and files from the host."""
