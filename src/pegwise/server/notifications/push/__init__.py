"""Push messages: the devices that asked for them, and how each is queued, worded and sent."""
