"""The key that signs sessions and hashes what the limits count."""
