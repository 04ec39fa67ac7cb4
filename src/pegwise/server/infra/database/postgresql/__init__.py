"""A PostgreSQL backend that prepares the statements of the busiest paths."""
