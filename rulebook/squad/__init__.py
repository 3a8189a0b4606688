"""The squad system, Q1 to Q20 of docs/rules/squad.md."""
