"""Pages, forms, and everything else that knows about HTTP."""
