"""Pegwise. The public API is `pegwise.rules` and `pegwise.solver`; every other module is private."""
