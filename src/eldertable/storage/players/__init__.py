"""Players: their keys, their tables and their results."""
