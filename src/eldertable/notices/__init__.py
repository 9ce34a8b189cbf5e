"""Telling players of their turn while they are away: by ntfy, Discord or Web Push."""
