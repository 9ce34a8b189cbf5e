"""What this game's cards can do, beside the shared control forms."""
