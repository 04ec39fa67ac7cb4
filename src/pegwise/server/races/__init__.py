"""Races: the queue, and a round for two from its start to its result."""
