"""Results, laid out as the plain values that templates show. No Flask and no queries."""
