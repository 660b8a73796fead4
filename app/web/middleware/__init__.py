"""What every request passes through, and the set-up of templates and static files."""
