"""Live tables: seats, commits, bot turns and the store. Nothing here knows of HTTP."""
