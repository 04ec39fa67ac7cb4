"""The static site: the page with no server, as files for any web host."""
