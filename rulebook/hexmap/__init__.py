"""The hex map: grid, terrain, movement and the generator."""
