"""Makes a change that is sent again with its `Idempotency-Key` act once, and succeed again."""
