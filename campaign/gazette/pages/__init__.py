"""The pages of the gazette and the book."""
