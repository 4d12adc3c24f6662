"""Changes as a summary or a patch."""
