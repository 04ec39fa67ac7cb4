"""The route by which a player opens a stream of live events, and who may keep one."""
