"""A teacher's classes: pupils and their cards, lessons, homework, and the table of results."""
