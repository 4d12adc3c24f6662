"""Models on this machine: the starter, and Ollama with what is pulled into it."""
