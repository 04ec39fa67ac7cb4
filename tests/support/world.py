"""A player who has one of everything that a route can name."""

from dataclasses import dataclass

from pegwise.server.passes.models import Voucher
from pegwise.server.passes.services import issue_voucher
from tests.support.classes import Classroom
from tests.support.in_process import LocalPlayer
from tests.support.player import PASSWORD, body_of
from tests.support.progress import play_carelessly


@dataclass
class World:
    owner: LocalPlayer
    classroom: Classroom
    # By the name that stands for each in a path or a body.
    names: dict[str, object]


def build_world(moderator, clock):
    owner, friend = LocalPlayer().become_guest(), LocalPlayer().become_guest()
    recovery = body_of(owner.post("/accounts", nickname="Owner", password=PASSWORD))["recovery_code"]
    body_of(friend.patch("/me", nickname="Friend"))
    owner.win("daily-challenge", tries=2)
    day = owner.read("/site")["today"]
    clock.advance(days=1)
    missed_day = owner.read("/site")["today"]
    clock.advance(days=2)

    def invite(player):
        return body_of(player.post("/duels", opponent="online", secret="1111"))

    def duel_with(opponent):
        duel = invite(owner)
        game = body_of(opponent.post(f"/invites/{duel['invite']}/acceptance", secret="2222"))["game"]
        opponent.resign(game)
        owner.guess(owner.read(f"/duels/{duel['id']}")["game"], "2222")
        return duel["id"]

    group = body_of(owner.post("/groups", name="Ours"))["code"]
    body_of(friend.post(f"/groups/{group}/members"))
    missed = play_carelessly(owner)
    owner.read(f"/games/{missed['id']}/summary")
    moderator.act(owner, "rename_player", new_name="The Owner")
    classroom, cup = Classroom(owner, "Emma", "Hugo", "Léa"), owner.read(f"/groups/{group}/cup")
    lesson = classroom.lesson()
    names = {
        "class": classroom.id,
        "pupil": classroom.pupils["Léa"]["id"],
        "card": classroom.pupils["Léa"]["card"],
        "homework": classroom.homework(days=30)["id"],
        "due": classroom.in_days(20),
        "lesson": lesson.code,
        "free_name": lesson.room["missing"][-1]["id"],
        "cup": cup["id"],
        "game": owner.start()["id"],
        "missed": missed["id"],
        "missed_code": missed["secret"],
        "day": day,
        "missed_day": missed_day,
        "duel": duel_with(friend),
        "waiting": invite(owner)["id"],
        "invite": invite(friend)["invite"],
        "block": body_of(owner.post(f"/duels/{duel_with(LocalPlayer().become_guest())}/block"))["id"],
        "group": group,
        "member": owner.read(f"/groups/{group}/members")["items"][1]["id"],
        "handle": owner.read(f"/groups/{group}/members")["items"][1]["handle"],
        "other_group": body_of(friend.post("/groups", name="Theirs"))["code"],
        "notice": owner.read("/me/notices")["items"][0]["id"],
        "voucher": issue_voucher(Voucher(days=1)).code,
        "recovery": recovery,
        "link": body_of(friend.post("/me/device-links"))["code"],
        "race_invite": body_of(friend.post("/races/invites"))["code"],
    }
    return World(owner, classroom, names)
