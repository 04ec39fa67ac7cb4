"""The solver over HTTP: advice for a real board, and reviews of finished games."""
