"""Judging a student's own program by what it printed. Nothing here runs one."""
