"""The routes of the shelf: for authors, for lobbies and for the owner."""
