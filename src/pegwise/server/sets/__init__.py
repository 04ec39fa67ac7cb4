"""A set: codes or puzzles that several people play in their own time. Cups and homework are sets."""
