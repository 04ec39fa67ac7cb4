"""What the game's page asks for first: its HTML with a link's preview, and what the host has set."""
