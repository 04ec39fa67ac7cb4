import csv
from io import BytesIO
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from pegwise.rules import Board, Row, score
from pegwise.server.sets.puzzles import shuffled
from pegwise.solver import candidates
from tests.support.classes import PUZZLE, RULES, begin
from tests.support.in_process import secret_of
from tests.support.player import body_of, problem_of
from tests.support.sweeping import sweep


def test_the_first_to_finish_ends_nothing_and_their_answers_are_no_use(classroom):
    homework = classroom.homework(rules={"pegs": 6, "colours": 10, "attempts": 5, "repeats": False}, codes=2)
    emma, hugo = classroom.sign_in("Emma"), classroom.sign_in("Hugo")
    assert [alert["set"] for alert in emma.read("/me/alerts")["sets"]] == [homework["id"]]
    answers = []
    for number in (1, 2):
        game = begin(emma, homework, number)
        answers.append(emma.guess(game, secret_of(game))["secret"])
    theirs = [secret_of(hugo.resign(begin(hugo, homework, number))) for number in (1, 2)]
    assert theirs != answers
    assert [
        (line["name"], line["rank"], line["tries"])
        for line in hugo.read(f"/sets/{homework['id']}")["standings"]
    ] == [("Hugo", None, 12)]
    assert classroom.table() == {"Emma": [2], "Hugo": [0], "Léa": [None]}


def test_a_late_guess_is_refused_until_the_deadline_is_put_back(classroom, teacher, clock):
    homework, emma = classroom.homework(), classroom.sign_in("Emma")
    game, path = emma.miss(begin(emma, homework), 2), f"{classroom.path}/homework/{homework['id']}"
    clock.advance(days=7)
    late = emma.post(f"/games/{game['id']}/guesses", number=3, code="1234")
    assert (problem_of(late), late.json()["end_reason"]) == ((409, "game_over"), "out_of_time")
    sweep()
    assert begin(emma, homework)["secret"] is None
    assert (
        emma.read("/games")["items"]
        == emma.read("/me/export")["games"]
        == emma.read("/me/sets")["items"]
        == []
    )
    assert problem_of(emma.post("/solver/advice", rules=RULES, rows=game["rows"])) == (
        409,
        "game_in_progress",
    )
    assert problem_of(teacher.patch(path, due=classroom.in_days(54))) == (422, "invalid_due")
    body_of(teacher.patch(path, due=classroom.in_days(1)))
    assert len(emma.guess(game, secret_of(game))["rows"]) == 3
    second = emma.miss(begin(emma, homework, 2))
    clock.advance(days=54)
    assert emma.read(f"/games/{second['id']}")["secret"] == secret_of(second)


def test_a_puzzle_begins_with_its_rows_and_takes_three_attempts(classroom):
    homework, emma = classroom.homework(puzzles=[PUZZLE] * 2), classroom.sign_in("Emma")
    game = begin(emma, homework)
    assert (homework["rules"]["attempts"], game["given"], game["rules"]["attempts"]) == (3, 3, 6)
    assert candidates(Board(), [Row(**row) for row in game["rows"]]) == [secret_of(game)]
    assert problem_of(emma.post("/solver/advice", rules=RULES, rows=game["rows"])) == (
        409,
        "game_in_progress",
    )
    assert classroom.table()["Emma"] == [None]
    assert emma.miss(game, 3)["status"] == "lost"
    assert emma.solve(begin(emma, homework, 2))["status"] == "won"
    assert emma.read(f"/sets/{homework['id']}")["standings"][0]["finished"] == [4, 1]
    assert problem_of(emma.get(f"/games/{game['id']}/summary")) == (409, "no_rows")


@pytest.mark.parametrize(
    ("changes", "refusal", "rule"),
    [
        ({"puzzles": [{"rows": PUZZLE["rows"][:1]}]}, "invalid_puzzle", "several"),
        (
            {"puzzles": [{"rows": [*PUZZLE["rows"], {"code": "1234", "exact": 0, "misplaced": 0}]}]},
            "invalid_puzzle",
            "none",
        ),
        ({"puzzles": [{"rows": [{"code": "1234", "exact": 4, "misplaced": 0}]}]}, "invalid_puzzle", "shown"),
        ({"codes": 1, "due": "2027-03-22T10:00:00Z"}, "invalid_due", None),
        ({"codes": 1, "due": "2027-05-22T12:00:00Z"}, "invalid_due", None),
        ({"codes": 11}, "invalid_input", None),
        ({"codes": 1, "puzzles": [PUZZLE]}, "invalid_input", None),
    ],
)
def test_bad_homework_is_refused_with_its_cause(classroom, teacher, changes, refusal, rule):
    answer = teacher.post(
        f"{classroom.path}/homework", **{"rules": RULES, "due": classroom.in_days(1)} | changes
    )
    assert problem_of(answer) == (422, refusal)
    assert rule is None or answer.json()["rule"] == rule
    assert classroom.table()["Emma"] == []


@settings(max_examples=40)
@given(
    st.sampled_from([Board(), Board(3, 4, False), Board(5, 5), Board(4, 7, False, "distinct")]),
    st.integers(0, 10**6),
)
def test_a_shuffled_puzzle_has_one_answer_and_is_as_hard(board, seed):
    random = Random(seed)
    secrets = candidates(board, [])
    secret, guesses = random.choice(secrets), []

    def codes_left(answer, codes):
        rows = [Row(code, *score(answer, code)) for code in codes]
        return [candidates(board, rows[:count]) for count in range(len(rows) + 1)]

    while len(left := codes_left(secret, guesses)[-1]) > 1:
        guesses.append(random.choice([code for code in left if code != secret]))
    answer, *rows = shuffled(board, [secret, *guesses], random)
    assert codes_left(answer, rows)[-1] == [answer]
    assert list(map(len, codes_left(answer, rows))) == list(map(len, codes_left(secret, guesses)))


def test_the_table_comes_in_pages_from_the_latest_work_back(classroom, teacher, clock):
    ids = []
    for _ in range(3):
        ids.append(classroom.homework()["id"])
        clock.advance(days=1)
    pages = [teacher.read(f"{classroom.path}/results", skip=skip, limit=2) for skip in (0, 2, 4)]
    assert [([each["id"] for each in page["work"]], page["earlier"]) for page in pages] == [
        (ids[1:], 1),
        (ids[:1], 0),
        ([], 0),
    ]


def test_a_new_pupil_gets_the_open_homework(classroom, teacher):
    homework = classroom.homework()
    assert teacher.post(f"{classroom.path}/pupils", pupils=["Malo"]).status_code == 204
    assert [each["id"] for each in classroom.sign_in("Malo").read("/me/today")["sets"]] == [homework["id"]]


def test_the_table_says_who_needs_help_and_leads_to_their_games(classroom, teacher):
    homework, emma, hugo = classroom.homework(codes=5), classroom.sign_in("Emma"), classroom.sign_in("Hugo")
    for number in range(1, 6):
        careless = begin(hugo, homework, number)
        opening = "1123" if secret_of(careless) != "1123" else "4456"
        for _ in range(10):
            careless = hugo.guess(careless, opening)
        hugo.read(f"/games/{careless['id']}/summary")
        emma.read(f"/games/{emma.solve(begin(emma, homework, number))['id']}/summary")
    skills = classroom.table("skill")
    assert (classroom.table("habit")["Hugo"], skills["Léa"]) == ("contradictions", None)
    assert skills["Hugo"] == pytest.approx(hugo.read("/me/skill")["skill"])
    assert classroom.table("skills")["Hugo"] == [int(skills["Hugo"])]
    assert skills["Emma"] > skills["Hugo"]
    games = teacher.read(f"{classroom.path_of('Hugo')}/games", work=homework["id"])["items"]
    assert [len(game["rows"]) for game in games] == [10] * 5


def test_the_sheets_have_a_line_for_every_pupil_and_game(classroom, teacher):
    emma = classroom.sign_in("Emma")
    assert teacher.patch(classroom.path_of("Léa"), name="=Léa").status_code == 204
    secret = emma.solve(begin(emma, classroom.homework(puzzles=[PUZZLE] * 2)))["secret"]
    lines = list(
        csv.reader(teacher.get(f"{classroom.path}/results.csv").content.decode("utf-8-sig").splitlines())
    )
    assert [line[0] for line in lines] == ["name", "Emma", "Emma", "Hugo", "Hugo", "'=Léa", "'=Léa"]
    assert lines[1] == ["Emma", "2027-03-22", "puzzles", "1", "cracked", "1", "", secret, secret]
    book = load_workbook(BytesIO(teacher.get(f"{classroom.path}/results.xlsx", lang="fr").content))
    name, day, *rest = list(book.active.values)[-1]
    assert (name, str(day), rest[:4]) == ("=Léa", "2027-03-22 00:00:00", ["énigmes", 2, "non commencé", 0])
