"""A local Ollama: finding or starting it, and putting models into it."""
