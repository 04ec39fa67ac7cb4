"""The branch-and-bound search, and the compiled kernels that it shares with the one-step methods."""
