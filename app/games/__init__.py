"""The mathematics. No Flask and no SQL; randomness is always passed in."""
