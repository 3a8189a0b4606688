"""How the computer plays squads. It reads only what is on the table for both sides to see."""
