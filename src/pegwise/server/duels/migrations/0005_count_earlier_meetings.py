from django.db import migrations

# Both players are still there, and both outcomes are fixed.
MEETINGS = """
    INSERT INTO duels_meeting (duel_id, creator_id, taker_id, room, outcome)
    SELECT creator.duel_id, creator.player_id, taker.player_id, 0,
        CASE WHEN own.outcome = 'won' THEN 'won' WHEN other.outcome = 'won' THEN 'lost' ELSE 'draw' END
    FROM duels_seat creator
    JOIN duels_seat taker ON taker.duel_id = creator.duel_id AND NOT taker.is_creator
    JOIN games_game own ON own.id = creator.game_id
    JOIN games_game other ON other.id = taker.game_id
    WHERE creator.is_creator AND own.outcome <> '' AND other.outcome <> ''
        AND creator.player_id IS NOT NULL AND taker.player_id IS NOT NULL
"""


class Migration(migrations.Migration):
    dependencies = [("duels", "0004_challenges")]

    operations = [migrations.RunSQL(MEETINGS, "DELETE FROM duels_meeting")]
