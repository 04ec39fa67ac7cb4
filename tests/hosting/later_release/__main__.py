"""Pegwise as a later release would be: with one more migration, which changes both a table and its rows."""

from django.conf import global_settings

from pegwise.cli.main import main

global_settings.MIGRATION_MODULES = {"players": "later_migrations"}
main()
