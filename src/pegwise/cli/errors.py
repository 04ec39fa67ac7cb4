class BadInputError(Exception):
    """Ends a command with exit status 2; the message is the one line that names the cause."""
