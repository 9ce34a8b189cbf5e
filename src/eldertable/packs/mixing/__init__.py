"""Packs that are put together from the cards of several."""
