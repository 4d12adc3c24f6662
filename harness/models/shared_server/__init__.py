"""A model server that commands share, and that ends when it has been idle."""
