"""Declares the API's campaign documents: every field that may be shown, and the OpenAPI schema.

What a viewer may not know is absent, not null.
"""
