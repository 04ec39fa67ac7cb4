from django.db import migrations

RECOUNT = """
    INSERT INTO duels_meeting (duel_id, creator_id, taker_id, room, creator_outcome, taker_outcome)
    SELECT duel.id, creators.player_id, takers.player_id, duel.room, creators.outcome, takers.outcome
    FROM duels_duel AS duel
    JOIN duels_seat AS creator ON creator.duel_id = duel.id AND creator.is_creator
    JOIN duels_seat AS taker ON taker.duel_id = duel.id AND NOT taker.is_creator
    JOIN games_game AS creators ON creators.id = creator.game_id
    JOIN games_game AS takers ON takers.id = taker.game_id
    WHERE creators.outcome <> '' OR takers.outcome <> ''
"""


class Migration(migrations.Migration):
    dependencies = [("duels", "0007_each_sides_outcome")]

    operations = [migrations.RunSQL(["DELETE FROM duels_meeting", RECOUNT])]
