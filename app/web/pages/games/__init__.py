"""The activities, the same for a lone player and for a student."""
