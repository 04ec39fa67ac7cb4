"""What a name may not say: offensive words, posing as staff, and ways to reach someone."""
