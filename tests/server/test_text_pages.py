"""The text pages, and each of their figures against the rules or the solver."""

import html
import re
from datetime import date, timedelta
from fractions import Fraction

import pytest
from django.test import Client

from pegwise import solver
from pegwise.rules import MODES, Board, Game, RuleError, Rules, custom_rules, difficulty, points, score
from pegwise.server import rate_limits
from pegwise.server.dailies.calendar import CHALLENGE, deadline_of
from pegwise.server.duels.models import PATIENCE
from pegwise.server.infra import clock as server_clock
from pegwise.server.pages import figures
from pegwise.server.players.models import Player
from pegwise.server.players.receipts import services as receipts
from tests.support.text_pages import TITLES

LANGUAGES = ("en", "fr")


def source(page, language="en"):
    response = Client().get(f"/{page}?lang={language}")
    assert response.status_code == 200
    return response.content.decode()


def words(page, language="en"):
    """What a reader reads, with one plain space between words and between cells."""
    spaced = re.sub(r"</(t[hd]|p|li|h\d)>", " ", source(page, language))
    return " ".join(html.unescape(re.sub(r"<[^>]+>", "", spaced)).split())


@pytest.mark.parametrize("page", TITLES)
def test_both_languages_have_the_same_sections_figures_and_links(page):
    def outline(language):
        text = source(page, language)
        links = {link.partition("?")[0] for link in re.findall(r'<a [^>]*href="([^"]+)"', text)}
        assert links >= {"/", "/report", *(f"/{other}" for other in TITLES)}
        assert f'<html lang="{language}">' in text
        return re.findall(r' id="([^"]+)"', text), re.findall(r"colour-\d|key-peg \w+", text), links

    assert outline("en") == outline("fr")
    assert not re.search(r"entrop|[{}]", words(page) + words(page, "fr"))
    assert not re.search(r" [;:!?]", source(page, "fr"))


@pytest.mark.parametrize(
    ("query", "accepted", "language"),
    [
        ("", "", "en"),
        ("", "de-DE, fr-CA;q=0.8, en;q=0.5", "fr"),
        ("", "en;q=0.2, fr;q=0.9", "fr"),
        ("", "fr;q=0, de", "en"),
        ("", ";;;", "en"),
        ("?lang=en", "fr", "en"),
        ("/?lang=FR", "en", "fr"),
        ("?lang=<b>", "fr", "fr"),
    ],
)
def test_the_address_then_the_browser_picks_the_language(query, accepted, language):
    response = Client().get(f"/faq{query}", headers={"Accept-Language": accepted})
    assert response.headers["Content-Language"] == language
    assert TITLES["faq"][language] in response.content.decode()
    assert "Accept-Language" in response.headers["Vary"]
    assert not response.cookies


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_pass_is_mentioned_only_when_the_host_requires_it(configure, language):
    def mentioning():
        return {page for page in TITLES if re.search(r"\bPass\b(?! and play)", words(page, language))}

    configure(pass_shop_url="https://shop.example/pass")
    assert mentioning() == set()
    configure(pass_required=True)
    assert mentioning() == {"rules", "faq", "terms", "privacy"}
    assert words("rules", language).count("· Pass") == sum(mode.needs_pass for mode in MODES.values())
    assert 'href="https://shop.example/pass"' in source("faq", language)


def test_the_hosts_address_shows_when_set_and_stays_text(configure):
    assert "mailto:" not in source("terms")
    configure(contact_email='"<b>"@example.org')
    assert '"<b>"@example.org' in words("terms")
    assert "<b>" not in source("terms")


def test_the_worked_examples():
    assert (score("4321", "3315"), score("4532", "4315"), score("5631", "5566")) == ((1, 1), (1, 2), (1, 1))
    for told in (
        "1 exact, 1 misplaced The secret is red, green, yellow, orange, "
        "and the guess is green, green, orange, black.",
        "1 exact, 2 misplaced The secret is red, blue, green, yellow, "
        "and the guess is red, green, orange, blue.",
    ):
        assert told in words("rules")
    assert "1 bien placé, 2 mal placés Le secret est rouge, bleu, vert, jaune" in words("rules", "fr")
    drawn = re.findall(r"key-peg (\w+)", source("rules"))[2:]
    assert drawn == ["exact", "misplaced", "none", "none", "exact", "misplaced", "misplaced", "none"]


def test_the_table_of_modes():
    for row in (
        "Expert for records 5 8 10 your choice",
        "Solo for points 4 6 12 no",
        "Practice unscored 4 6 no limit yes",
        "Bulls and Cows for records 4 10 12 no",
        "Custom for points 3–6 4–10 1–30 your choice",
    ):
        assert row in words("rules")
    assert custom_rules(3, 4, 1, True) != custom_rules(6, 10, 30, True)
    for past in ((2, 4, 1), (7, 8, 1), (4, 3, 1), (4, 11, 1), (4, 4, 0), (4, 4, 31)):
        with pytest.raises(RuleError):
            custom_rules(*past, True)
    assert {name for name, mode in MODES.items() if mode.palette == "earth"} == {
        "classic",
        "expert",
        "daily-code",
    }


def test_points():
    page = words("rules")
    for told, boards in {
        "Beginner Up to 4 pegs, 4 colours": [(3, 4), (4, 4)],
        "Standard Up to 4 pegs, 5 or 6 colours": [(3, 5), (4, 5), (4, 6)],
        "Advanced 5 or 6 pegs, up to 6 colours": [(5, 4), (5, 6), (6, 4), (6, 6)],
        "Expert 7 colours or more": [(3, 7), (4, 8), (5, 7), (6, 10)],
    }.items():
        [level] = {difficulty(Rules(*board)) for board in boards}
        assert told.lower().startswith(level)
        assert f"{told} {float(level.multiplier)}" in page
    assert "210 points when won on try 1, 160 on try 6 and 100 on try 12" in page
    assert "won on try 5 earns 188" in page
    assert "level 2 starts at 500, level 3 at 1,500 and level 4 at 3,000" in page
    assert "le 3 à 1 500" in words("rules", "fr")
    won = Game(Rules(attempts=30), "1234", ("1111", "1234"))
    assert points(won) == 100 + 10 * (12 - 2)
    assert Fraction(points(won, duel_bonus=True), points(won)) == Fraction(125, 100)


@pytest.mark.parametrize(("stated", "method"), [(figures.KNUTH, "knuth"), (figures.OPTIMUM, "best")])
def test_the_published_strategies(stated, method):
    strategy = solver.build_strategy(Board(), method)
    average = round(strategy.total / strategy.secrets, 2)
    assert stated == {"first": strategy.first, "worst": strategy.worst, "average": average}
    assert str(average) in words("strategy")
    assert str(average).replace(".", ",") in words("strategy", "fr")


@pytest.mark.parametrize("stated", figures.BEST_PLAY)
def test_the_tries_that_best_play_needs(stated):
    strategy = solver.build_strategy(stated.board)
    assert f"{strategy.secrets:,} {strategy.total / strategy.secrets:.1f}" in words("faq")


def test_the_openings():
    for code, on_average, at_worst in figures.figures()["openings"]:
        sizes = [len(part) for part in solver.split(Board(), [], code).values()]
        assert (on_average, at_worst) == (round(sum(size * size for size in sizes) / 1296), max(sizes))
        assert f" {on_average} {at_worst} " in words("strategy")


def test_the_whole_game_is_as_told():
    rows = figures.WORKED_GAME.rows
    assert len(set(rows[0].code + rows[1].code)) == 5
    assert sum(rows[0].clue) + sum(rows[1].clue) == 3
    assert all(rows[played].code in solver.candidates(Board(), rows[:played]) for played in (2, 3))
    assert figures.WORKED_GAME.status == "won"
    for played, row in enumerate(rows, 1):
        left = len(solver.candidates(Board(), rows[:played]))
        assert f"{row.exact} exact, {row.misplaced} misplaced {left} " in words("strategy")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_lengths_of_time(db, language):
    assert re.search(rf"\b{PATIENCE.days} (days|jours)", words("rules", language))
    closing = deadline_of(date(2027, 3, 22), Player(), CHALLENGE) - server_clock.start_of(date(2027, 3, 23))
    assert closing == timedelta(hours=1)
    assert re.search("until 01:00|jusqu’à 1 h", words("faq", language))
    cookie = Client().post("/api/v1/guests", headers={"X-Requested-With": "pegwise"}).cookies["pegwise"]
    assert re.search(rf"\b{cookie['max-age'] // 86400} (days|jours)", words("privacy", language))
    windows = [
        limit.seconds for limit in vars(rate_limits).values() if isinstance(limit, rate_limits.RateLimit)
    ]
    assert max(windows) <= 3600
    assert re.search("an hour or less|une heure au plus", words("privacy", language))
    assert timedelta(hours=1) == receipts.LIFETIME
    assert re.search("for an hour|pendant une heure", words("privacy", language))


@pytest.mark.parametrize(
    ("language", "untried", "erased"),
    [
        ("en", "nobody has yet tried", r"Safari also erases .* 7 days"),
        ("fr", "personne n’a encore essayé", r"Safari efface .* 7 jours"),
    ],
)
def test_the_answers_admit_what_is_untried_and_what_can_be_lost(language, untried, erased):
    assert untried in words("faq", language)
    assert re.search(erased, words("faq", language))


def test_the_limits_that_a_school_is_promised():
    assert "a school of 300 behind one address. Ten failed sign-ins" in words("faq")
    assert rate_limits.NICKNAME_SIGN_INS.amount == 10
    assert min(rate_limits.GUESTS.amount, rate_limits.SIGN_INS.amount, rate_limits.WRONG_CODES.amount) >= 300


def test_the_lengths_of_names(guest):
    assert "2 to 20 characters, a group’s name 2 to 40, and your name in a room 1 to 20" in words("fair-play")
    assert "de 2 à 20 caractères, un nom de groupe de 2 à 40" in words("fair-play", "fr")
    letters = "Amandine" * 6
    nicknames = [guest.patch("/me", nickname=letters[:size]).status_code for size in (1, 2, 20, 21)]
    assert nicknames == [422, 200, 200, 422]
    groups = [guest.post("/groups", name=letters[:size]).status_code for size in (1, 2, 40, 41)]
    assert groups == [422, 201, 201, 422]
