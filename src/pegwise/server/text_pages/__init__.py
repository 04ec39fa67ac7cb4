"""The text pages, which read well without JavaScript."""
