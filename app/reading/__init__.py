"""Reading what people type, and saying what is wrong with it, for forms and the terminal."""
