"""The catalogue, for every member to read and the GM to edit."""
