"""Results, and the statistics and leaderboards that are kept up to date from them."""
