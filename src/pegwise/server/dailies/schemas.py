"""Dailies as the API shows them."""

from collections import Counter
from collections.abc import Iterable
from datetime import date, datetime
from operator import attrgetter
from typing import Annotated, Literal
from uuid import UUID

from pydantic import Field

from pegwise import rules
from pegwise.server.dailies import services
from pegwise.server.dailies.calendar import CHALLENGE, deadline_of, end_of, last_closed_day, today_of
from pegwise.server.dailies.services import MODES, counted
from pegwise.server.games.models import StoredGame
from pegwise.server.games.schemas import Game, Rules, one_of, present, present_rules
from pegwise.server.groups.models import Membership
from pegwise.server.infra import clock
from pegwise.server.infra.http.routes import Output
from pegwise.server.passes.services import may_play
from pegwise.server.players.models import Player
from pegwise.server.rankings.services import statistics_of
from pegwise.server.rankings.statistics import average_tries

DailyMode = Annotated[str, one_of(MODES)]


class Summary(Output):
    """How everyone did."""

    players: int
    wins: int
    average_tries: float | None = Field(description="In wins.")
    wins_by_tries: list[int] = Field(description="Wins on try 1, on try 2… one entry per attempt.")


class Daily(Output):
    mode: DailyMode
    day: date
    rules: Rules
    closes_at: datetime = Field(description="For this player.")
    today: date = Field(description="The date that this daily is on now, for this player.")
    next_day_at: datetime = Field(description="When the date after that begins.")
    locked: bool = Field(description="It needs a Pass that the player does not have.")
    status: Literal["new", "playing", "won", "lost"]
    game: Game | None = Field(description="The player's own.")
    summary: Summary | None = Field(description="Once the player has finished, or the day has closed.")
    secret: str | None = Field(description="Once the day has closed, unless locked; for unscored play.")


class Today(Output):
    items: list[Daily] = Field(description="Today's dailies; yesterday's while the player's game is open.")
    streak: int
    best_streak: int
    now: datetime
    today: date = Field(description="The player's own date, which is that of the Daily challenge.")
    next_day_at: datetime
    time_zone: str | None = Field(description="Null until the player has sent one: they are then in Paris.")


class Archive(Output):
    items: list[Daily]
    next: date | None


class CalendarEntry(Output):
    day: date
    mode: DailyMode
    game: UUID
    status: Literal["playing", "won", "lost"]
    tries: int


class Calendar(Output):
    items: list[CalendarEntry]
    skipped: list[date] = Field(description="Dates that a change of time zone took. They break no streak.")


def present_today(player: Player, open_games: list[StoredGame]) -> Today:
    today, statistics = today_of(player, CHALLENGE), statistics_of(player)
    open_days = {stored.mode: stored.day for stored in open_games}
    return Today(
        items=[
            present_days(player, mode, [open_days.get(mode) or today_of(player, mode)])[0] for mode in MODES
        ],
        streak=services.daily_streak(player, statistics),
        best_streak=statistics.best_daily_streak,
        now=clock.now(),
        today=today,
        next_day_at=end_of(today, player, CHALLENGE),
        time_zone=player.time_zone or None,
    )


def present_calendar(games: Iterable[StoredGame]) -> list[CalendarEntry]:
    return [
        CalendarEntry.model_validate(
            {"day": each.day, "mode": each.mode, "game": each.id, "status": each.status, "tries": each.tries}
        )
        for each in sorted(games, key=attrgetter("day", "mode"))
    ]


def present_days(player: Player, mode: DailyMode, days: list[date]) -> list[Daily]:
    """The one place that gives out a day's secret."""
    mode_rules, locked = rules.MODES[mode].rules, not may_play(player, mode)
    games, last_closed = services.games_on(player, mode, days), last_closed_day(mode)
    closed = [day for day in days if day <= last_closed and not locked]
    secrets = services.secrets_of(mode, closed) if closed else {}
    tallies, today = services.tallies_of(mode, days), today_of(player, mode)

    def present_day(day: date) -> Daily:
        game = present(games[day]) if day in games else None
        over = day <= last_closed or (game is not None and game.status != "playing")
        return Daily(
            mode=mode,
            day=day,
            rules=present_rules(mode_rules),
            closes_at=(game and game.deadline) or deadline_of(day, player, mode),
            today=today,
            next_day_at=end_of(today, player, mode),
            locked=locked,
            status=game.status if game else "new",
            game=game,
            summary=_summary(tallies[day], mode_rules.attempts or 0) if over else None,
            secret=secrets.get(day),
        )

    return [present_day(day) for day in days]


def _summary(tally: Counter[int], attempts: int) -> Summary:
    wins = [tally[tries] for tries in range(1, attempts + 1)]
    return Summary(
        players=tally.total(), wins=sum(wins), average_tries=average_tries(wins), wins_by_tries=wins
    )


MOST_GROUPS = 3


class AmongGroup(Output):
    code: str
    name: str
    others: int = Field(description="The other members who have finished it.")
    beaten: int = Field(description="Those of them who took more tries, or didn't crack what the player did.")
    level: int = Field(description="Those who did the same.")


class AmongGroups(Output):
    items: list[AmongGroup] = Field(description=f"The {MOST_GROUPS} in which most have finished it.")


def among_groups(player: Player, own: StoredGame) -> AmongGroups:
    items = []
    for membership in Membership.objects.filter(player=player, group__hidden=False).select_related("group"):
        group = membership.group
        members = Membership.objects.filter(group=group, player__off_boards=False).exclude(player=player)
        games = StoredGame.objects.filter(player__in=members.values("player"), day=own.day, mode=own.mode)
        results = [_result(*each) for each in counted(games).values_list("status", "guesses")]
        mine = _result(own.status, own.guesses)
        beaten, level = sum(each > mine for each in results), results.count(mine)
        items.append(
            AmongGroup(code=group.code, name=group.name, others=len(results), beaten=beaten, level=level)
        )
    return AmongGroups(items=sorted(items, key=lambda item: (-item.others, item.name))[:MOST_GROUPS])


def _result(status: str, guesses: str) -> float:
    return len(guesses.split()) if status == "won" else float("inf")
