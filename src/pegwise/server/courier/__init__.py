"""Schedules, words and sends push messages, apart from any request."""
