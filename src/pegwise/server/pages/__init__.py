"""The HTML that the server writes: the game's page, link previews and the text pages."""
