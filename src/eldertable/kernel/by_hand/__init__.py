"""Changing a game by hand: adjustments, and the sandboxes that are staged with them."""
