"""From the copy to a change set."""
