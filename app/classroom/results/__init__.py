"""A class's results, put together: real, typed in, or rehearsed."""
