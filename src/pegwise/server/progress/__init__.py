"""Each game's skill and luck, and what a player's games say of them."""
