"""Writes changes to the user's folder, and undoes them."""
