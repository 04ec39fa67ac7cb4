"""Copies each game's summary out of the game's own row."""

from django.db import migrations

COPIED = "finished_at, player_id, skill, luck, opening_loss, contradiction_loss, missed_loss, missed_row"


class Migration(migrations.Migration):
    dependencies = [("progress", "0001_initial")]

    operations = [
        migrations.RunSQL(
            f"INSERT INTO progress_summary (game_id, missed_solved, {COPIED}) "
            f"SELECT id, COALESCE(missed_solved, FALSE), {COPIED} FROM games_game WHERE skill IS NOT NULL"
        ),
        migrations.RunSQL("UPDATE games_game SET analysed = TRUE WHERE skill IS NOT NULL"),
    ]
