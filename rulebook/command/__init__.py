"""A battle that people command, step by step. docs/command.md describes its documents."""
