"""HTTP and streaming, for every adapter."""
