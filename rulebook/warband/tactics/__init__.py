"""How the computer plays a band. It reads only what is on the table for both sides to see."""
