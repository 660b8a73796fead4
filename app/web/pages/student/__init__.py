"""Joining a class, following its lessons, and practising."""
