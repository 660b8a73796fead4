"""The values that lessons are made of: topics, steps, questions, activities and paces."""
