"""The way in for the owner and for outside agents: a unix socket."""
