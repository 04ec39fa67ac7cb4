"""Migrating and compressing the page are most of a first start, so each server gets a copy of the result."""

import os
import shutil
from functools import cached_property

from pegwise.server.infra.database.connection import SQLITE_FILE
from tests.support.live_server import LiveServer

URL = "PEGWISE_DATABASE_URL"


class ReadyServers:
    """Call it for a `LiveServer`, not yet started, on this PostgreSQL cluster, or with None on SQLite."""

    def __init__(self, tmp_path_factory, cluster):
        self._folders, self._cluster = tmp_path_factory, cluster

    def __call__(self, **options):
        folder = self._folders.mktemp("server")
        if self._cluster:
            options[URL] = self._cluster.create_database(copy_of=self._model.environment[URL])
        server = LiveServer(folder, **options)
        server.data.mkdir(mode=0o700)
        shutil.copytree(self._model.data / "cache", server.data / "cache", copy_function=os.link)
        if not self._cluster:
            shutil.copy(self._model.data / SQLITE_FILE, server.data)
        return server

    @cached_property
    def _model(self):
        database = {URL: self._cluster.create_database()} if self._cluster else {}
        with LiveServer(self._folders.mktemp("migrated"), **database) as first:
            return first
