"""Reading what was sent: whole forms, their fields, and numbers as people type them."""
