"""Who is in the room: their rights, connections and rate limits."""
