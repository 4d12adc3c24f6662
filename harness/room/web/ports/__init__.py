"""Published ports in the browser: who may open one, and the proxy to it."""
