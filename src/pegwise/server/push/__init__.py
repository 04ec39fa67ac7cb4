"""Devices that asked for push messages, and the messages that wait for them. `courier` sends those."""
