"""What has happened to a player's duels that they have not seen yet."""
