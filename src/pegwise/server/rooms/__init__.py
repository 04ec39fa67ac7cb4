"""Rooms: many players crack one code at the same time, round after round."""
