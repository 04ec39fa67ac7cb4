"""Fills a database with finished games in bulk, since playing them would take hours."""

from functools import partial

from tests.support.database import sql_of

GAMES_EACH = 50


def new_uuid(server):
    return (
        "gen_random_uuid()" if "PEGWISE_DATABASE_URL" in server.environment else "lower(hex(randomblob(16)))"
    )


def numbers(last):
    return f"WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {last}) SELECT i FROM n"


def copy_rows(sql, table, others, **changes):
    """Copies the table's first row once for each row of the query `others`, which changes know as `other`."""
    (row,) = sql(f"SELECT * FROM {table} LIMIT 1")
    values = {name: f'model."{name}"' for name in row if name != "id"} | changes
    columns = ", ".join(f'"{name}"' for name in values)
    source = f"(SELECT * FROM {table} LIMIT 1) AS model, ({others}) AS other"
    sql(f"INSERT INTO {table} ({columns}) SELECT {', '.join(values.values())} FROM {source}")


def store_games(server, count):
    """Copies one real game and its result. Each 50 go to a new guest, who has a token."""
    player = server.guest()
    game = player.solve(player.start())
    # Where the revision keeps skills, old games have theirs. `benchmarks.progress` measures catching up.
    player.get(f"/games/{game['id']}/summary")
    postgres = "PEGWISE_DATABASE_URL" in server.environment
    uuid = new_uuid(server)
    with sql_of(server) as sql:
        copy = partial(copy_rows, sql)
        if not postgres:
            sql("PRAGMA cache_size = -500000")
        guests = "SELECT id FROM players_player WHERE id > (SELECT min(id) FROM players_player)"
        copy("players_player", numbers(count // GAMES_EACH))
        copy("players_token", guests, digest=f"CAST({uuid} AS TEXT)", player_id="other.id")
        copy(
            "games_game",
            f"SELECT id FROM ({guests}) AS g, ({numbers(GAMES_EACH)}) AS n",
            id=uuid,
            player_id="other.id",
        )
        games = f"SELECT id, player_id FROM games_game WHERE player_id IN ({guests})"
        copy("standings_result", games, game_id="other.id", player_id="other.player_id")
        mark_luck_weighed(sql)
        if postgres:
            sql("VACUUM ANALYZE")
            sql("CHECKPOINT")


def mark_luck_weighed(sql):
    """As that of old games would be. Only the columns that this server's revision has are filled."""
    sql("DELETE FROM moderation_luckcursor")
    (columns,) = sql("SELECT luck.* FROM (SELECT 1) AS one LEFT JOIN moderation_luckcursor AS luck ON FALSE")
    values = {"id": "1", "result_id": "max(id)", "gaps": "'[]'", "moves": "0"}
    row = ", ".join(values[name] for name in columns)
    sql(f"INSERT INTO moderation_luckcursor ({', '.join(columns)}) SELECT {row} FROM standings_result")
