"""The page's WebSocket: login, messages and flow control."""
