"""The HTTP listener, and the checks that every connection and request passes."""
