"""Making a class, leading it, and taking its results away."""
