"""From a server's error replies to our errors."""
