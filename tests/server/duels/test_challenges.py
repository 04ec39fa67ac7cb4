"""Challenges: who can be reached, what becomes of one, and what it never tells."""

import json
from functools import partial

import pytest

from pegwise.server.duels.models import Duel
from pegwise.server.players.handles import read_handle
from tests.support.duels import (
    CREATORS_SECRET,
    JOINERS_SECRET,
    Duellist,
    accept,
    beat,
    challenge,
    handle,
    listed,
    standing_with,
)
from tests.support.events import announced
from tests.support.in_process import at_once
from tests.support.moderator import notices
from tests.support.player import body_of, problem_of
from tests.support.rooms import open_room

LONGER = {"pegs": 4, "colours": 6, "attempts": 12, "repeats": True}


def alerts(player):
    return [alert["kind"] for alert in player.read("/me/alerts")["items"]]


def refuse(player, accepted=False):
    return body_of(player.request("PUT", "/me/challenges", {"accepted": accepted}))


def test_from_a_leaderboard_to_a_result(named, new_guest):
    ada, bob = named("Ada"), named("Bob", tries=2)
    [row] = ada.read("/leaderboards/points")["items"]
    sent = body_of(challenge(ada, row["handle"], rules=LONGER), 201)
    assert (sent["status"], sent["is_challenge"], sent["is_rematch"]) == ("waiting", True, False)
    assert body_of(challenge(ada, row["handle"], rules=LONGER), 200) == sent
    [received] = bob.read("/duels")["items"]
    assert (received["waits_for_me"], received["opponent_player"]["nickname"]) == (True, "Ada")
    assert (
        standing_with(ada, row["handle"])["offer"] == standing_with(bob, handle(ada))["offer"] == sent["id"]
    )
    assert (alerts(ada), alerts(bob)) == ([], ["challenge"])
    assert problem_of(accept(new_guest(), sent["invite"])) == (409, "invite_reserved")

    assert body_of(accept(bob, sent["invite"]), 201)["rules"] == LONGER
    assert (alerts(ada), alerts(bob)) == (["turn"], [])
    Duellist(ada, sent, JOINERS_SECRET).crack()
    Duellist(bob, received, CREATORS_SECRET).miss()
    assert (alerts(ada), alerts(bob)) == (["result"], [])
    assert standing_with(ada, row["handle"])["offer"] is None


def test_declined_withdrawn_and_expired(ada, bob, clock):
    for ender in (bob, ada, None):
        sent = body_of(challenge(ada, handle(bob)), 201)
        if ender:
            with announced() as heard:
                ender.delete(f"/duels/{sent['id']}")
            assert {name for name, *_ in heard} == {"duel", "alert"}
        clock.advance(days=1 if ender else 7)
        assert problem_of(accept(bob, sent["invite"])) == (
            409,
            "invite_cancelled" if ender else "invite_expired",
        )
        assert alerts(bob) == listed(bob) == []
    assert listed(ada, "status", "declined") == [("expired", False), ("expired", True)]
    assert ada.stats("played") == (0,)


@pytest.mark.django_db(transaction=True)
def test_challenging_each_other_at_once_starts_one_duel(ada, bob):
    calls = partial(challenge, ada, handle(bob)), partial(challenge, bob, handle(ada), JOINERS_SECRET)
    answers = [body_of(answer, 201) for answer in at_once(*calls)]
    assert sorted(answer["status"] for answer in answers) == ["playing", "waiting"]
    assert Duellist(ada, answers[0], JOINERS_SECRET).crack().game["status"] == "won"
    answers = at_once(*[partial(challenge, ada, handle(bob))] * 3)
    assert (sorted(answer.status_code for answer in answers), Duel.objects.count()) == ([200, 200, 201], 2)


def test_an_open_offer_is_taken_up_on_its_own_rules_alone(ada, bob):
    offer = body_of(beat(ada, bob)[0].rematch())
    for sender, other in ((ada, bob), (bob, ada)):
        refusal = challenge(sender, handle(other), rules=LONGER).json()
        assert (refusal["code"], refusal["duel"]) == ("offer_open", offer["id"])
    started = body_of(challenge(bob, handle(ada)), 201)
    assert (started["id"], started["status"]) == (offer["id"], "playing")


def test_a_handle_names_one_other_player_and_signs_nobody_in(ada, bob, new_guest, nobody):
    real, gone = handle(bob), new_guest()
    altered = [real[:at] + ("B" if real[at] == "A" else "A") + real[at + 1 :] for at in range(len(real))]
    wrong = [*altered, real[:-1], real + "A", "", "é" * 32, "\0"]
    assert not any(map(read_handle, wrong))
    left = handle(gone)
    gone.delete("/me")
    for unknown in (altered[0], "", left):
        assert problem_of(challenge(ada, unknown)) == (404, "unknown_player")
    assert problem_of(challenge(bob, real)) == (409, "own_handle")
    assert ada.post("/duels", opponent="easy", secret="1234", challenge=real).json()["field"] == "challenge"
    asked = ", ".join([left, "é", handle(ada), real, real])
    assert [each["handle"] for each in ada.read("/players", handles=asked)["items"]] == [real]
    statuses = [ada.get("/players", handles=",".join([real] * count)).status_code for count in (50, 51)]
    assert statuses == [200, 422]
    nobody.token = real
    assert nobody.get("/me").status_code == 401


def test_refusing_challenges_is_exported_and_merged_and_leaves_rematches(ada, bob, guest):
    bob.sign_up("Bob")
    first, _ = beat(ada, guest)
    assert refuse(guest) == refuse(guest) == guest.read("/me/challenges") == {"accepted": False}
    assert guest.read("/me/export")["takes_challenges"] is False
    guest.sign_in("Bob")
    assert not standing_with(ada, handle(bob))["challengeable"]
    assert problem_of(challenge(ada, handle(bob))) == (409, "challenges_refused")
    ada.delete(f"/duels/{body_of(first.rematch(), 201)['id']}")
    refuse(bob, accepted=True)
    body_of(challenge(ada, handle(bob)), 201)


def test_offers_that_are_not_accepted_are_limited(ada, bob, new_guest, clock):
    first, _ = beat(ada, bob)
    again = partial(challenge, ada, handle(bob))
    for offer in (again, first.rematch, again):
        bob.delete(f"/duels/{body_of(offer(), 201)['id']}")
        clock.advance(hours=1)
    for refusal in (again(), first.rematch()):
        assert (*problem_of(refusal), refusal["Retry-After"]) == (429, "offers_to_one", str(21 * 3600))
    others = [new_guest() for _ in range(18)]
    *sent, refusal = [challenge(ada, handle(other)) for other in others]
    assert problem_of(refusal) == (429, "offers_in_all")
    body_of(accept(others[0], body_of(sent[0])["invite"]))
    body_of(challenge(ada, handle(others[-1])), 201)
    clock.advance(hours=21)
    body_of(again(), 201)


def test_a_block_or_a_sanction_stops_a_challenge_and_is_not_told(ada, bob, moderator):
    block = body_of(bob.post(f"/players/{handle(ada)}/block"), 201)
    assert standing_with(bob, handle(ada))["block"] == block["id"]
    assert standing_with(ada, handle(bob))["challengeable"]
    with announced() as heard:
        sent = body_of(challenge(ada, handle(bob)), 201)
    assert [list(hearers) for *_, hearers in heard] == [[ada.read("/me")["id"]]]
    assert (sent["paused"], listed(bob), standing_with(bob, handle(ada))["offer"]) == (False, [], None)
    assert problem_of(challenge(bob, handle(ada))) == (409, "opponent_blocked")
    bob.delete(f"/me/blocks/{block['id']}")

    for sanction in ("restrict_duels", "suspend"):
        moderator.act(ada, sanction)
        assert (listed(bob), standing_with(bob, handle(ada))["offer"]) == ([], None)
        assert problem_of(accept(bob, sent["invite"])) == (409, "invite_cancelled")
        moderator.undo(notices(ada)[0])
    moderator.act(bob, "restrict_duels")
    assert problem_of(challenge(bob, handle(ada))) == (403, "restricted")


def test_declining_needs_no_pass(ada, bob, configure):
    sent = body_of(challenge(ada, handle(bob)))
    configure(pass_required=True)
    assert problem_of(accept(bob, sent["invite"])) == (403, "pass_required")
    assert bob.delete(f"/duels/{sent['id']}").status_code == 204


def test_a_hidden_nickname_stays_hidden_and_a_new_one_is_told(ada, named, moderator):
    bob = named("Zebulon")
    moderator.act(bob, "hide_nickname")
    sent = body_of(challenge(ada, handle(bob)))
    assert "Zebulon" not in json.dumps([sent, standing_with(ada, handle(bob)), ada.read("/me/export")])
    with announced() as heard:
        ada.named("Ada")
    assert any(name == "duel" and bob.read("/me")["id"] in hearers for name, _, hearers in heard)


@pytest.fixture
def classmates(ada, bob, new_guest):
    """The room, and the handles there of Lovelace, who is Ann in it, and of Babbage, who is Ben."""
    host = open_room(new_guest())
    ann = host.admit(ada.named("Lovelace", avatar="cat", region="GB"), "Ann")
    ben = host.admit(bob.named("Babbage", avatar="dog", region="GB"), "Ben")
    return host, ben, [each for (each,) in ann.lists("handle")]


def test_classmates_never_learn_each_others_nicknames(ada, bob, classmates):
    *_, (_, ben) = classmates
    assert ben != handle(bob)
    sent = body_of(challenge(ada, ben), 201)
    seen_by_ben = [bob.read(f"/invites/{sent['invite']}"), bob.read("/me/alerts")]
    taken = body_of(accept(bob, sent["invite"]))
    first = Duellist(ada, sent, JOINERS_SECRET).crack()
    Duellist(bob, taken, CREATORS_SECRET).give_up()
    body_of(first.rematch())
    for player, seen, name, hidden in (
        (ada, [sent, standing_with(ada, ben)], "Ben", ("Babbage", '"dog"', handle(bob))),
        (bob, seen_by_ben, "Ann", ("Lovelace", '"cat"', handle(ada))),
    ):
        body_of(player.post(f"{first.path}/block"))
        pages = [player.read(path) for path in ("/duels", "/me/blocks", "/me/export")]
        for text in map(json.dumps, seen + pages):
            assert f'"room_name": "{name}"' in text
            assert not any(part in text for part in hidden)


def test_no_score_offer_or_block_ties_a_name_in_a_room_to_a_nickname(ada, bob, classmates):
    *_, (_, ben) = classmates
    before = standing_with(ada, ben)
    beat(ada, bob)
    public = body_of(challenge(ada, handle(bob)))
    block = body_of(ada.post(f"/players/{handle(bob)}/block"))
    assert standing_with(ada, ben) == before
    private = body_of(challenge(ada, ben), 201)
    assert (private["id"] != public["id"], private["paused"], private["block"]) == (True, False, None)
    # The block holds all the same.
    assert listed(bob, status="open") == []
    assert problem_of(accept(bob, private["invite"])) == (409, "invite_cancelled")

    ada.delete(f"/me/blocks/{block['id']}")
    Duellist(bob, body_of(accept(bob, private["invite"])), CREATORS_SECRET).crack()
    Duellist(ada, private, JOINERS_SECRET).miss()
    scores = [tuple(standing_with(ada, each)["score"].values()) for each in (handle(bob), ben)]
    assert scores == [(1, 0, 0), (0, 1, 0)]


def test_a_rooms_handle_serves_only_its_players_and_follows_their_names(ada, bob, classmates, guest):
    host, member, (ann, ben) = classmates
    for outsider in (guest, host.player):
        assert problem_of(challenge(outsider, ben)) == (409, "challenges_refused")
    path = f"/duels/{body_of(challenge(ada, ben))['id']}"
    host.rename(member, "Benedict")
    assert ada.read(path)["opponent_player"]["room_name"] == "Benedict"
    ada.delete(path)
    host.remove(member)
    assert problem_of(challenge(bob, ann)) == (409, "challenges_refused")
