"""A whole campaign as one document: its format, writing it, and reading one without trust."""
