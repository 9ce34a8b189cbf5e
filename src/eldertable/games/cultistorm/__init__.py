"""Cultistorm."""
