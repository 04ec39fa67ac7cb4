"""How the server uses its database, the same way on SQLite and on PostgreSQL."""
