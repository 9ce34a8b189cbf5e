"""A package, so that all of its tests can share one browser."""
