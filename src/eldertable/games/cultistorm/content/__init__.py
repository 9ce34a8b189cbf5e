"""What a pack for this game holds, and the words that its cards may use."""
