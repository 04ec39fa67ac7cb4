"""What a message says as it leaves, in its device's language. The words are in the text pages' catalogues."""

from collections.abc import Callable
from typing import NamedTuple

from django.conf import settings
from django.utils import translation
from django.utils.translation import npgettext, pgettext

from pegwise.server.dailies.calendar import today_of
from pegwise.server.dailies.services import daily_streak
from pegwise.server.duels.people import KnownPlayer
from pegwise.server.duels.schemas import present
from pegwise.server.duels.sides import own_sides
from pegwise.server.games.models import StoredGame
from pegwise.server.infra import clock
from pegwise.server.infra.http.languages import SOURCE_LANGUAGE
from pegwise.server.notifications.api import Alert, shown_alerts, shown_set_alerts
from pegwise.server.notifications.push.models import Message
from pegwise.server.passes.services import may_play
from pegwise.server.players.models import Player
from pegwise.server.rankings.services import statistics_of

_HEADLINES = {
    "won": "You won your duel with {name}",
    "lost": "You lost your duel with {name}",
    "draw": "Your duel with {name} is a draw",
    "challenge": "{name} challenges you",
    "rematch": "{name} wants a rematch",
    "turn": "{name} accepted your duel",
}
_NEXT_STEPS = {
    "result": "See both games.",
    "challenge": "Hide a code to accept.",
    "rematch": "Hide a code to accept.",
    "turn": "It is your turn to crack the code.",
}


class Words(NamedTuple):
    title: str
    body: str
    # The screen that it opens. A later message for the same one takes its place.
    path: str
    # For the app's icon.
    unseen: int | None = None


def words_of(message: Message) -> dict[str, object] | None:
    """None if its cause has gone, or is no longer wanted."""
    device = message.subscription
    player = device.token.player
    wanted = device.reminder_hour is not None if message.kind == "daily" else device.duels
    if not wanted or device.dormant or player.is_suspended:
        return None
    language = device.language if device.language in dict(settings.LANGUAGES) else SOURCE_LANGUAGE
    with translation.override(language):
        words = _WRITERS[message.kind](player, message.subject)
    return words._asdict() | {"lang": language} if words else None


def _alert(player: Player, alert_id: str) -> Words | None:
    alerts, of_sets = shown_alerts(player), shown_set_alerts(player)
    unseen = len(alerts) + len(of_sets)
    # Pupils get no push messages, so a set's alert is a cup's.
    if cup := next((each for each in of_sets if str(each.id) == alert_id), None):
        title = pgettext("push", "This week’s cup in {name} is over").format(name=cup.group)
        return Words(title, pgettext("push", "See where you finished."), f"/sets/{cup.set}", unseen)
    alert = next((each for each in alerts if str(each.id) == alert_id), None)
    if alert is None:
        return None
    title = _naming(pgettext("push", _HEADLINES[alert.outcome or alert.kind]), alert.opponent)
    return Words(title, _detail(alert), f"/duels/{alert.duel}", unseen)


def _detail(alert: Alert) -> str:
    if alert.tries:
        score = npgettext("push", "{mine} try to {theirs}.", "{mine} tries to {theirs}.", alert.tries.mine)
        return score.format(mine=alert.tries.mine, theirs=alert.tries.theirs)
    return pgettext("push", _NEXT_STEPS[alert.kind])


def _last_day(player: Player, game_id: str) -> Words | None:
    ending = StoredGame.objects.filter(player=player, outcome="", deadline__lte=clock.now() + clock.ONE_DAY)
    duel_id = ending.filter(pk=game_id).values_list("duel", flat=True).first()
    for duel in present(player, own_sides(player, [duel_id] if duel_id else [])):
        if not duel.block:
            title = _naming(pgettext("push", "Last day of your duel with {name}"), duel.opponent_player)
            return Words(title, pgettext("push", "One row gives you another week."), f"/duels/{duel.id}")
    return None


def _daily(player: Player, _: str) -> Words | None:
    mode = "daily-challenge" if may_play(player, "daily-challenge") else "daily-code"
    today = StoredGame.objects.filter(player=player, mode=mode, day=today_of(player, mode))
    if today.exclude(finished_at=None).exists():
        return None
    body = pgettext("push", "How few tries do you need?")
    if mode == "daily-challenge" and (days := daily_streak(player, statistics_of(player))) > 1:
        body = pgettext("push", "Keep your streak of {days} days going.").format(days=days)
    return Words(pgettext("push", "Today’s code is waiting"), body, f"/play/{mode}")


def _naming(sentence: str, person: KnownPlayer | None) -> str:
    if name := person and (person.room_name or person.nickname):
        return sentence.format(name=name)
    unnamed = sentence.format(name=pgettext("push", "someone"))
    return unnamed[0].upper() + unnamed[1:]


_WRITERS: dict[str, Callable[[Player, str], Words | None]] = {
    "alert": _alert,
    "last_day": _last_day,
    "daily": _daily,
}
