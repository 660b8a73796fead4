"""One blueprint for each family of pages, with the forms that only it uses."""
