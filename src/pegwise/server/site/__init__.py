"""The site itself: its page, its health, its signing key and what it says of its host."""
