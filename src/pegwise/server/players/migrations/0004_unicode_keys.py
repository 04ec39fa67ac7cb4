"""Gives each nickname the keys that follow Unicode's confusables."""

import re
from typing import Any

from anyascii import anyascii
from django.db import migrations

from pegwise.server.names.keys import keys_of


def old_key(name: str) -> str:
    latin = anyascii(name.casefold().translate(str.maketrans("вніјрсѕухηνρυχ", "bhijpcsyxhvpyx"))).lower()
    plain = re.sub("[^a-z0-9]", "", latin).translate(str.maketrans("i103457", "lloeast"))
    return plain.replace("rn", "m").replace("vv", "w")[:200]


def rekey_players(apps: Any, editor: object) -> None:
    """Where two nicknames now share a key, the older gets it. Both players still sign in by their name."""
    players = apps.get_model("players", "Player").objects
    named = list(players.exclude(nickname="").order_by("pk").only("nickname"))
    players.update(name_key=None)
    taken: set[tuple[str, str]] = set()
    for player in named:
        for field, key in zip(("name_key", "look_key"), keys_of(player.nickname), strict=True):
            setattr(player, field, None if (field, key) in taken else key)
            taken.add((field, key))
    players.bulk_update(named, ["name_key", "look_key"], batch_size=200)


def rekey_retired_nicknames(apps: Any, editor: object) -> None:
    """Only their keys were kept, but the log of moderators' actions has their text."""
    retired = apps.get_model("players", "RetiredNickname").objects
    renames = apps.get_model("moderation", "Action").objects.filter(kind="rename_player")
    texts = {old_key(text): text for names in renames.values_list("after", "before") for text in names}
    rows = list(retired.values_list("key", "player"))
    retired.all().delete()
    for key, player in rows:
        retired.get_or_create(key=keys_of(texts.get(key, key)).spelling, defaults={"player_id": player})


class Migration(migrations.Migration):
    dependencies = [("players", "0003_look_key"), ("moderation", "0005_races")]

    operations = [migrations.RunPython(rekey_players), migrations.RunPython(rekey_retired_nicknames)]
