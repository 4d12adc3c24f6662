"""Tasks: their file formats, and the projects that they download."""
