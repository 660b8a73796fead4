"""Joining a class, and following its lesson."""
