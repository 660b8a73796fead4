"""Limits on how often, and on how many at once, so that one visitor cannot stop the rest."""
