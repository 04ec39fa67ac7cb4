"""Sent inside the transaction of their cause, with `players` as ids that it has locked."""

from django.dispatch import Signal

# With `set_id` and `players`.
homework_set = Signal()
cup_closed = Signal()
