"""From the user's folder to the copy."""
