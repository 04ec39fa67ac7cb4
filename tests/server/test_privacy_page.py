"""Holds the privacy page to what is stored.

When this fails for a new model or field, say what it keeps in each `privacy.html` of `pages`, in
both languages, then list it here under the id of the part that says it.
"""

from uuid import uuid4

import pytest
from django.apps import apps
from django.test import Client

from pegwise.server.players import auth
from tests.support.duels import meet

TOLD_IN = {
    "cookie": {"players.Token": "digest player created_at"},
    "profile": {
        "players.Player": """nickname name_key look_key avatar region password_hash recovery_digest created_at
            left_at heir""",
    },
    "zone": {"players.Player": "time_zone earliest_date", "standings.SkippedDay": "player day travelled_at"},
    "device-link": {"players.DeviceLink": "digest token storage expires_at"},
    "cups": {
        "sets.Set": """mode code pegs colours attempts repeats distinct_guesses codes puzzles created_at
            due group owner awaits_result""",
        "sets.Placing": "set player rank tries",
        "groups.Group": "time_zone",
    },
    "pupils": {
        "players.Player": "pupil_name",
        "players.Token": "idle_at lesson seat_only",
        "classes.Classroom": "teacher name cards_only created_at expires_at",
        "classes.Pupil": "player classroom card",
        "classes.Homework": "set classroom",
        "sets.Assignee": "set player",
        "rooms.Room": "lesson_of",
    },
    "games": {
        "games.StoredGame": """player given mode pegs colours attempts repeats distinct_guesses
            secret guesses end_reason status
            points duel outcome day offline started_at first_guess_at last_move_at finished_at deadline
            analysed""",
        "progress.Summary": """game player finished_at skill luck opening_loss contradiction_loss missed_loss
            missed_row missed_solved""",
    },
    "results": {
        "standings.Result": """player game_id mode outcome points tries day seconds hard_computer
            for_streaks for_boards finished_at""",
        "standings.Statistics": """player played points best_score wins_by_tries duel_wins hard_computer_wins
            streak best_streak streak_at daily_streak best_daily_streak last_daily""",
        "standings.Standing": "player leaderboard score points region listed",
    },
    "duels": {
        "duels.Duel": """opponent pegs colours attempts repeats distinct_guesses
            invite expires_at started_at cancelled
            rematch_of declined ended_at is_challenge room""",
        "duels.Seat": """duel is_creator player secret game guesses quit_at timed_out ranked finished dated_at
            seconds_left""",
        "duels.Block": "player blocked room created_at",
        "duels.Meeting": "duel creator taker room creator_outcome taker_outcome",
        "duels.ChallengeRefusal": "player",
    },
    "races": {
        "races.Waiter": "player rating since asked_at after rival_id rival_until",
        "races.Invite": "code sender taker expires_at",
        "races.Racer": "entry rating provisional arrived called_off wait_until computer_level computer_rows",
        "ratings.Rating": "player mean doubt races ranked_until",
        "ratings.RatedRace": "finished_at unrated removed stale",
        "ratings.Side": "race rating player rival game_id outcome rating_before mean doubt races",
    },
    "alerts": {"alerts.Alert": "player kind subject raised_at"},
    "push": {
        "push.Subscription": """token endpoint p256dh auth language duels time_zone reminder_hour remind_at
            dormant""",
        "push.Message": "subscription kind subject due_at attempts expires_at",
    },
    "rooms": {
        "rooms.Room": """code host pegs colours attempts repeats distinct_guesses
            title podium_at kept_briefly rounds seconds host_plays
            shows_ranking locked status round successor created_at expires_at""",
        "rooms.Seat": "room player name name_key presence points rank joined_at",
        "rounds.Round": """mode code number pegs colours attempts repeats distinct_guesses secret
            starts_at ends_at deadline ended_at paused_at made_up_until watchers""",
        "rounds.Entry": "game round player present",
    },
    "groups": {"groups.Group": "code name owner created_at", "groups.Membership": "group player joined_at"},
    "pass": {"passes.Pass": "player until", "passes.Voucher": "code days used_at used_by"},
    "moderation": {
        "players.Player": "sanctions off_boards notices",
        "players.RetiredNickname": "key player",
        "groups.Group": "hidden removed_names",
        "rooms.Room": "closed",
        "rooms.Seat": "removed_names barred_by_moderator",
        "words.Doubt": "kind bearer",
        "moderation.Action": """kind player group original moderator ground message before after created_at
            undone_at read_at room seat race""",
        "moderation.Report": """kind reporter player group room seat appealed target text game created_at
            closed_by""",
        "moderation.Luck": "player games odds",
    },
    "receipts": {"receipts.Receipt": "digest request player answer created_at"},
    "limits": {"limits.Counter": "key used resets_at"},
    "moderators": {
        "auth.User": """password last_login is_superuser username first_name last_name email is_staff
            is_active date_joined""",
        "sessions.Session": "session_key session_data expire_date",
        "admin.LogEntry": "action_time user content_type object_id object_repr action_flag change_message",
    },
}

ABOUT_NOBODY = {
    "auth.Group": "name",
    "auth.Permission": "name content_type codename",
    "contenttypes.ContentType": "app_label model",
    "dailies.Daily": "mode day secret",
    "dailies.EarlyClosing": "day",
    "dailies.Tally": "mode day tries count",
    "moderation.LuckCursor": "result_id gaps moves",
    "races.Uptime": "since until",
    "site.SigningKey": "value",
    "standings.Bucket": "leaderboard region node count",
    "words.Word": "text allowed",
}


def test_every_stored_field_is_accounted_for():
    stored = {
        f"{model._meta.label}.{field.name}"
        for model in apps.get_models()
        for field in model._meta.concrete_fields
        if field.name != "id"
    }
    listed = {
        f"{model}.{field}"
        for part in (*TOLD_IN.values(), ABOUT_NOBODY)
        for model, fields in part.items()
        for field in fields.split()
    }
    assert stored == listed, __doc__


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_page_has_each_part(configure, language):
    configure(pass_required=True)
    page = Client().get(f"/privacy?lang={language}").content.decode()
    assert [part for part in TOLD_IN if f' id="{part}"' not in page] == []


@pytest.mark.parametrize(
    ("language", "told"),
    [("en", "gets your nickname, avatar and country"), ("fr", "votre pseudo, votre avatar et votre pays")],
)
def test_the_page_says_all_that_an_opponent_gets_of_a_player(new_guest, language, told):
    mine, _ = meet(new_guest(), new_guest())
    in_a_room = ("from_room", "room_name")
    assert set(mine.duel["opponent_player"]) == {"nickname", "avatar", "region", *in_a_room, "handle"}
    assert told in Client().get(f"/privacy?lang={language}").content.decode()


def test_the_page_tells_of_each_cookie():
    parts = {auth.NAME: "cookie", auth.WAITING_GUEST: "waiting-guest"}
    assert set(parts) == {value for name, value in vars(auth).items() if name[0] != "_" and name.isupper()}
    page = Client().get("/privacy").content.decode()
    assert [part for part in parts.values() if f' id="{part}"' not in page] == []


def test_the_solver_stores_nothing_of_a_request(guest, configure):
    configure(rate_limits=False)
    before = {model: list(model.objects.values()) for model in apps.get_models()}
    rules = {"pegs": 4, "colours": 6, "repeats": True}
    game = {"secret": "1234", "guesses": ["1122"]}
    for route, body in {"reviews": game, "summaries": game, "advice": {"rows": []}}.items():
        keyed = {"Idempotency-Key": str(uuid4())}
        assert guest.request("POST", f"/solver/{route}", {"rules": rules, **body}, keyed).status_code == 200
    assert {model: list(model.objects.values()) for model in apps.get_models()} == before
