"""A SQLite backend whose writers wait their turn."""
