"""What a name may be: its shape, when two count as one, and what it may not say."""
