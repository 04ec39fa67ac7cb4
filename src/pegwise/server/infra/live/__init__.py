"""Live events: written with their cause, and heard once by each process for all its streams."""
