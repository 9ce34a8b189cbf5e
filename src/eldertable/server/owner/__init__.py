"""What belongs to whoever runs the server: their keys, their choices, and who can reach it."""
