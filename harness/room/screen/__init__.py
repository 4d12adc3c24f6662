"""The text screen: a room drawn in a terminal, for ssh and for the owner's socket."""
