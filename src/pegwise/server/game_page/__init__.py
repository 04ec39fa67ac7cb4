"""What the game's page asks for first: its HTML, and what the host has set."""
