"""The leaderboards' routes. They are above games, as a viewer's overdue games are settled first."""
