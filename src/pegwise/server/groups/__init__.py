"""Named groups of players, joined by a code."""
