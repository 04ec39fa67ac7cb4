"""The `pegwise` command: one module per subcommand."""
