"""The solver's work for players: advice, reviews, each game's skill, and what their games say of them."""
