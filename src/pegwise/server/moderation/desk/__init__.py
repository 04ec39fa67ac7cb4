"""The moderators' pages, inside Django's admin."""
