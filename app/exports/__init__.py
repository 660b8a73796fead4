"""Results as text, CSV, JSON and workbooks, the same in every language and in the terminal."""
