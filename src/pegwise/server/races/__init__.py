"""Races: the queue, and a room for two from its start to its result."""
