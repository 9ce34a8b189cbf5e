"""Who is at a table, what they are called and where they sit."""
