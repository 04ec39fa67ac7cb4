"""The Pass, which a host may require for some modes and for leaderboards."""
