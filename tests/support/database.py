"""A live server's database, opened directly, to see what it really holds."""

import sqlite3
from contextlib import closing, contextmanager

import psycopg


@contextmanager
def sql_of(server):
    """Gives a function that runs one statement and returns its rows, each a dictionary by column."""
    if url := server.environment.get("PEGWISE_DATABASE_URL"):
        connection = psycopg.connect(url, autocommit=True)
    else:
        connection = sqlite3.connect(server.data / "pegwise.sqlite3", isolation_level=None, timeout=30)

    def run(statement):
        cursor = connection.execute(statement)
        names = [column[0] for column in cursor.description or ()]
        return [dict(zip(names, row, strict=True)) for row in cursor.fetchall()] if names else []

    with closing(connection):
        yield run
