from typing import Any

from django.db.models import Q

from pegwise.server.moderation.models import Action, Luck, Report
from pegwise.server.moderation.reports import notices_of
from pegwise.server.moderation.sanctions import forget_removed_names, refresh
from pegwise.server.moderation.schemas import present
from pegwise.server.players.models import Player


def export(player: Player) -> dict[str, Any]:
    """Of a report about the player, the text and the sender stay out: they are another person's."""
    sent, about = (Report.objects.filter(**{role: player}).order_by("pk") for role in ("reporter", "player"))
    return {
        "notices": [present(action, player).model_dump() for action in notices_of(player)],
        "reports_sent": list(sent.values("kind", "target", "text", "game", "created_at")),
        "reports_about": list(about.values("kind", "target", "created_at")),
        "luck": Luck.objects.filter(player=player).values("games", "odds").first(),
    }


def merge(guest: Player, account: Player) -> None:
    if Action.objects.filter(player=guest).update(player=account):
        refresh(account)
    Report.objects.filter(player=guest).update(player=account)
    Report.objects.filter(reporter=guest).update(reporter=account)
    if theirs := Luck.objects.filter(player=guest).first():
        ours = Luck.objects.filter(player=account).first()
        # Adding the odds would let a player raise them by merging, without any luck.
        kept = ours if ours and sum(ours.odds) >= sum(theirs.odds) else theirs
        Luck(player=account, games=theirs.games + (ours.games if ours else 0), odds=kept.odds).save()
        theirs.delete()


def forget(player: Player) -> None:
    """The log keeps what was done, when and by whom, and nothing that could tell to whom."""
    concerned = Q(player=player) | Q(closed__player=player) | Q(closed__reporter=player, player=None)
    Action.objects.filter(concerned).update(message="", before="", after="")
    forget_removed_names(player)
