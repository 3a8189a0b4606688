"""Users and their tokens, and what every API view stands on."""
