"""Ratings: they follow from the races between two people, and can be rebuilt from them."""
