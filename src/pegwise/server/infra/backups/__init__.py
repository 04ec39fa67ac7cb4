"""Copies every table to a file and back, whichever database holds them."""
