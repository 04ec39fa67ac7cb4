"""Duels against the computer and online: two games, and the outcome that follows from them."""
