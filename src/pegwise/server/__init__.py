"""The web server: a Django project with one app per feature."""
