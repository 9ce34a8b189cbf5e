"""The jobs behind the workshop: checking, editing, trying, measuring and shelving packs."""
