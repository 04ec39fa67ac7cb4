"""What the host sees of each request: a line of log, and metrics."""
