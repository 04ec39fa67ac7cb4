"""What the host sees of the server: its health, a line of log for each request, and metrics."""
