"""The model that a class shares, and what it is asked."""
