"""Readers for the maps and army lists that people already have. They use no Django."""
