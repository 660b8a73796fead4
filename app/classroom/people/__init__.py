"""Who is in a class, and what each student may see and do."""
