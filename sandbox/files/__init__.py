"""Files into and out of a sandbox."""
