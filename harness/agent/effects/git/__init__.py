"""Reads git repositories from the host. No git runs for it: the host's would obey the sandbox's config."""
