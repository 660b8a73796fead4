"""A teacher's list of students: reading it, matching it to seats, and the file to import."""
