"""The squad system, Q1 to Q18 of docs/rules/squad.md."""
