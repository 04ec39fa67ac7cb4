"""Races at the page, for tests that must know their secret."""

import re
import sqlite3
from contextlib import closing

from playwright.sync_api import expect

RACE = re.compile(r"/race/(\w{6})$")


def secret_of(server, code):
    """Read from the server's SQLite file, since nobody is told it during a race."""
    with closing(sqlite3.connect(server.data / "pegwise.sqlite3")) as database:
        return database.execute("SELECT secret FROM rounds_round WHERE code = ?", [code]).fetchone()[0]


def code_of_race(visitor):
    expect(visitor.page).to_have_url(RACE)
    return RACE.search(visitor.page.url)[1]
