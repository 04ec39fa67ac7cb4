"""Pegwise as a later release would be: with more migrations, which change both tables and their rows."""

from django.conf import global_settings

from pegwise.cli.main import main

global_settings.MIGRATION_MODULES = {"players": "later_migrations"}
if __name__ == "__main__":
    main()
