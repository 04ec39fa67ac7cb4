import re
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError

from benchmarks.names import names_of, refused, verdict, verdicts, written_samples
from pegwise.server.names import checks, screening
from pegwise.server.names.models import Word
from pegwise.server.players.codes import new_code
from tests.support.player import body_of

BROKEN = {
    "offensive": (
        *(
            "merde",
            "MERDE",
            "Mérdé",
            "m3rd3",
            "m e r d e",
            "m.e-r_d'e",
            "meeerde",
            "mer\u200bde",
            "ｍｅｒｄｅ",
        ),
        *("рutе", "sh1t", "shlt", "5H1T", "shit69", "FuckYou", "fvck", "xXshitXx", "salepute", "GrosCon"),
        *("con nard", "Les connards", "Big Dick", "d1ck", "white power", "Hitler88", "1488", "Ana Lee pute"),
        *("I hate jews", "kill all arabs", "Kill all the gays", "ihatemuslims", "Je déteste les noirs"),
        *("sucemabite", "dipshit", "pornhub", "conard", "Les Crétins", "bite69", "Tom is an idiot"),
    ),
    "staff": (
        "Admin",
        "Adm1n",
        "admin42",
        "TheAdmin",
        "Modératrice",
        "Pegwise",
        "pegwise 2",
        "Équipe Pegwise",
        *("adminbob", "Mod Team", "Pegwise Help"),
    ),
    "reserved": ("Guest", "Invité", "guest 42", "Computer"),
    "email": ("zoe@example.org", "zoe.gmail", "zoe at example.org", "bob at orange fr"),
    "link": ("example.com", "www.example", "EXAMPLE.FR", "example dot com", "twitch.tv", "t.example.me"),
    "phone": ("0612345678", "06 12 34 56 78", "06.12.34.56.78", "tel 415-555-0123", "555-0123"),
    "address": ("12 rue de la Paix", "3 bis allée Verte", "221B Baker Street", "10 Downing St"),
}
FINE = (
    *("Constance", "Cassandre", "Hercule", "Zoé", "Monique", "Titouan", "Peter", "Dick", "Hancock", "Sexton"),
    *("Scunthorpe", "Député", "Badminton", "Ana L", "Anna1", "Tom 455", "Julien Culet", "Marie.Ch", "Конь"),
    *(
        "Pegwise club",
        "Staff room",
        "Class 2024-2025",
        "6e B St Exupéry",
        "Les 3 mousquetaires",
        "Léa 12052010",
    ),
    *("P'tit Louis", "Kim.Ly", "Raj.Dev", "Marie.de.France", "Mâcon", "Guestimate", "Administration"),
)
CLASSES = (
    *("CM2 2026-2027", "Year 7 2026-2027", "Les P'tits Loups", "6B Collège St Joseph", "Class 3 Mr Lane"),
    *("Maths Support", "Le point info"),
)
DOUBTFUL = {
    "offensive": ("Blue Tits", "Pédale 63", "I hate Mondays", "No blacks", "ihatejewslol", "Harshit"),
    "staff": ("Mod Sarah", "Maths Support"),
    "email": ("zoe yahoo",),
    "link": ("raj.dev", "Luc.Fr", "Add my insta"),
    "phone": ("12 345 6 789",),
    "address": ("6B Park Lane", "CE1 rue des Écoles"),
}


@pytest.mark.parametrize(("rule", "name"), [(rule, name) for rule, names in BROKEN.items() for name in names])
def test_says_which_rule_a_name_breaks(rule, name):
    assert screening.broken_rule(name, screening.HostWords()) == rule


def test_names_that_only_resemble_a_listed_word_pass():
    assert verdicts(FINE)["accepted"] == sorted(FINE)
    assert verdicts(CLASSES, personal=False)["accepted"] == sorted(CLASSES)


@pytest.mark.parametrize("rule", DOUBTFUL)
def test_a_name_that_can_be_innocent_is_only_doubted(rule):
    findings = [screening.screen(name, screening.HostWords()) for name in DOUBTFUL[rule]]
    assert [found and (found.rule, found.sure) for found in findings] == [(rule, False)] * len(findings)


def test_a_group_may_be_an_admin_office_but_may_not_pose_as_the_games():
    assert [verdict("Admin Office", personal) for personal in (True, False)] == ["refused", "queued"]
    posing = ("adminbob", "Mod Team", "Pegwise Help", "Guest")
    assert verdicts(posing, personal=False)["refused"] == sorted(posing)


def test_the_written_sets_go_as_the_manual_says():
    manual = (Path(__file__).parents[2] / "docs/figures.md").read_text("utf-8")
    for label, names in written_samples():
        found = verdicts(names, personal=not label.startswith("groups"))
        counts = " / ".join(str(len(each)) for each in found.values())
        assert re.search(rf"^\| {label} \| {len(names)} \| {counts} \|$", manual, re.M | re.I), counts


def test_real_first_and_last_names_pass():
    names = names_of(["fr_FR", "en_GB", "en_US"])
    assert len(names) > 2000
    assert len(refused(names)) < 0.002 * len(names)


def test_the_host_adds_and_allows_words(db):
    Word.objects.create(text="Brócoli")
    Word.objects.create(text="Dick")
    Word.objects.create(text="la bite", allowed=True)
    for name in ("br0c0li", "Les Brocolis", "Dick", "La Bite merde"):
        assert checks.broken_rule(name) == "offensive"
    assert checks.broken_rule("La Bite") is None
    assert checks.spells_something("XBR0C0L1")


@pytest.mark.parametrize(
    "name",
    [
        *("merde", "Pegwise Help", "Guest", "zoe.gmail", "example.com", "0612345678", "12 rue de la Paix"),
        *("Blue Tits", "CM1#CM2", "B", "рutе"),
    ],
)
def test_what_the_host_allows_passes_every_rule_with_no_doubt(guest, moderator, name):
    Word.objects.create(text=name, allowed=True)
    assert body_of(guest.patch("/me", nickname=name))["nickname"] == name
    assert body_of(guest.post("/groups", name=name), 201)["name"] == name
    assert moderator.queue() == []


def test_an_allowed_phrase_excuses_nothing_beyond_itself(guest):
    for text in ("CM1#CM2", "Léa"):
        Word.objects.create(text=text, allowed=True)
    body_of(guest.post("/groups", name="Les cm1#cm2 B"), 201)
    rules = [
        guest.post("/groups", name=name).json()["rule"] for name in ("CM1<CM2", "lea.com", "CM1#CM2 merde")
    ]
    assert rules == ["character", "link", "offensive"]


@pytest.mark.parametrize("text", ["!", "BROCOLI "])
def test_an_empty_or_repeated_word_is_refused(db, text):
    Word.objects.create(text="brocoli")
    with pytest.raises(ValidationError):
        Word(text=text).full_clean()


@pytest.mark.parametrize(
    ("code", "rude"),
    [("K7M4QX", False), ("XFUCKZ", True), ("2PUT3K", True), ("QA55WZ", True), ("ZKKKQ2", True)],
)
def test_finds_words_anywhere_in_a_code(db, code, rude):
    assert checks.spells_something(code) == rude


@pytest.mark.parametrize(("name", "rule"), [("m3rd3", "offensive"), ("zoe@example.org", "email")])
def test_every_route_that_takes_a_name_checks_it(guest, name, rule):
    code = guest.post("/groups", name="Class").json()["code"]
    answers = (
        guest.patch("/me", nickname=name),
        guest.post("/accounts", nickname=name, password="correct horse battery"),
        guest.post("/groups", name=name),
        guest.patch(f"/groups/{code}", name=name),
    )
    assert [(answer.json()["code"], answer.json()["rule"]) for answer in answers] == [
        ("invalid_name", rule)
    ] * 4


def test_a_word_listed_later_leaves_a_nickname_in_use_alone(guest):
    guest.patch("/me", nickname="Brocoli")
    Word.objects.create(text="brocoli")
    assert guest.post("/accounts", nickname="Brocoli", password="correct horse battery").status_code == 201


def test_a_drawn_code_that_spells_something_is_drawn_again(db, monkeypatch):
    letters = iter("2PUT3K" + "K7M4QX")
    monkeypatch.setattr("secrets.choice", lambda alphabet: next(letters))
    assert new_code(6) == "K7M4QX"
