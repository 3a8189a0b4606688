"""The GM desk. It is drawn from the GM's own picture, so a GM who plays stays in the fog."""
