"""The web server: one Django app per feature."""
