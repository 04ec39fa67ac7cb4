"""Making a set, dealing its games, and moving its deadline."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from uuid import UUID

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from pegwise.rules import Game
from pegwise.server.games.models import StoredGame, columns_of
from pegwise.server.infra import clock
from pegwise.server.infra.database import statements
from pegwise.server.infra.http.problems import ProblemError
from pegwise.server.players.codes import free_code
from pegwise.server.players.models import Player
from pegwise.server.progress.models import Summary
from pegwise.server.rounds import services as rounds
from pegwise.server.rounds.models import Entry, Round
from pegwise.server.sets import signals
from pegwise.server.sets.models import HOMEWORK, LONGEST_HOMEWORK, Assignee, Set
from pegwise.server.sets.puzzles import shuffled


def create(new: Set, secrets: Sequence[str] = ()) -> None:
    """Save it with its rounds. Its secrets are drawn, unless they are given."""
    # A round's code can outlive its set's row only within a transaction, so the sets' own are enough.
    new.code = free_code(Set.objects.all(), 6)
    new.save(force_insert=True)
    times = {"starts_at": new.created_at, "ends_at": new.due, "deadline": new.due}
    drawn = secrets or [new.rules.board.random_secret() for _ in range(new.codes)]
    statements.insert(
        *(
            Round(
                mode=new.mode, code=new.code, number=number, secret=secret, **times, **columns_of(new.rules)
            )
            for number, secret in enumerate(drawn, 1)
        )
    )


def assign(homework: Set, player_ids: Iterable[int]) -> None:
    """The caller has locked these players."""
    players = list(player_ids)
    Assignee.objects.bulk_create(
        [Assignee(set=homework, player_id=each) for each in players], ignore_conflicts=True
    )
    signals.homework_set.send(Set, set_id=homework.pk, players=players)


def games_of(chosen: Set, player_id: int) -> list[StoredGame | None]:
    """One for each code, in order."""
    clause = (
        "JOIN rounds_entry ON game_id = games_game.id JOIN rounds_round ON rounds_round.id = round_id "
        "WHERE code = %s AND rounds_round.mode = %s AND rounds_entry.player_id = %s ORDER BY number"
    )
    dealt = statements.select(StoredGame, clause, chosen.code, chosen.mode, player_id) if chosen.code else []
    # Games are dealt in order, so the missing ones are the last.
    return [*dealt, *[None] * (chosen.codes - len(dealt))]


def deal(chosen: Set, player: Player, number: int) -> tuple[StoredGame, bool]:
    """The player's game for this code, and whether it is new. The caller has locked the player."""
    if not 1 <= number <= chosen.codes:
        detail = f"this set has codes 1 to {chosen.codes}"
        raise ProblemError(422, "wrong_number", detail, field="number", min=1, max=chosen.codes)
    games = games_of(chosen, player.pk)
    if stored := games[number - 1]:
        return stored, False
    round = rounds.lock(chosen.rounds.get(number=number).pk)
    if round is None or round.ended_at:
        raise ProblemError(409, "set_closed", "this set's deadline has passed")
    expected = 1 + sum(each is not None and each.finished_at is not None for each in games)
    if number > expected:
        raise ProblemError(
            409, "wrong_number", f"finish code {expected} first", field="number", expected=expected
        )
    stored = _new_game(chosen, round, player)
    statements.insert(stored)
    statements.insert(Entry(game=stored, round=round, player=player))
    return stored, True


def _new_game(chosen: Set, round: Round, player: Player) -> StoredGame:
    rules, codes = chosen.rules, [round.secret, *(chosen.puzzles[round.number - 1] if chosen.puzzles else ())]
    secret, *given = shuffled(rules.board, codes) if chosen.mode == HOMEWORK else codes
    game = Game(replace(rules, attempts=chosen.attempts + len(given)), secret)
    stored = StoredGame.new(player, chosen.mode, game, clock.now())
    stored.guesses, stored.given, stored.deadline = " ".join(given), len(given), round.deadline
    # A puzzle has no skill to work out.
    stored.analysed = bool(given)
    return stored


def check_due(due: datetime, set_at: datetime) -> None:
    if not clock.now() < due <= set_at + LONGEST_HOMEWORK:
        days = LONGEST_HOMEWORK.days
        detail = f"homework is due in the future, and within {days} days of when it was set"
        raise ProblemError(422, "invalid_due", detail, field="due", max=days)


def move_deadline(homework: Set, due: datetime) -> None:
    """Games that the earlier deadline cut short go on from their rows."""
    check_due(due, homework.created_at)
    locked = list(homework.rounds.select_for_update(no_key=True).order_by("pk"))
    homework.due = due
    homework.save(update_fields=["due"])
    homework.rounds.update(ends_at=due, deadline=due, ended_at=None)
    games = StoredGame.objects.filter(pk__in=Entry.objects.filter(round__in=locked).values("game"))
    late = games.filter(end_reason="out_of_time")
    Summary.objects.filter(game__in=late).delete()
    late.update(
        status="playing", end_reason="", finished_at=None, points=None, analysed=bool(homework.puzzles)
    )
    games.filter(finished_at=None).update(deadline=due)


def not_found() -> ProblemError:
    return ProblemError(404, "not_found", "you have no set with this id")


def stored_set(set_id: UUID) -> Set | None:
    return statements.select_one(Set, "WHERE id = %s", statements.stored(Set, "id", set_id))


@receiver(pre_delete, sender=Set)
def delete_rounds(instance: Set, **_: object) -> None:
    """A cup goes with its group, which knows nothing of it. Players keep their games."""
    for round in filter(None, map(rounds.lock, instance.rounds.order_by("pk").values_list("pk", flat=True))):
        rounds.end(round, "called_off")
    instance.rounds.delete()
