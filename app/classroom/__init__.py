"""What any lesson runs on. It is handed a topic, and names no game."""
