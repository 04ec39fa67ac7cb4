"""Results, and the statistics, leaderboards and ratings that are kept up to date from them."""
