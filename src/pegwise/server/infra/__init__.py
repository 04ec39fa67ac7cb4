"""The plumbing. It knows no feature and no rule of the game: what it needs of them is handed in."""
