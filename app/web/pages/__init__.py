"""One blueprint for each family of pages, with its forms."""
