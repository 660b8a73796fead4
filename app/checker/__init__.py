"""Students' own programs: reading what they print, judging it, wording that, and running them."""
