"""What tests of several kinds share: a database, a running server, a player."""
