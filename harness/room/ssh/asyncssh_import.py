"""asyncssh, imported quietly."""

import warnings

__all__ = ["asyncssh"]

with warnings.catch_warnings():
    warnings.simplefilter("ignore")  # asyncssh imports ciphers that `cryptography` has deprecated
    import asyncssh
