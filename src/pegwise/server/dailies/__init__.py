"""The Code of the day and the Daily challenge."""
