import pytest

from tests.support.in_process import at_once
from tests.support.player import body_of, problem_of


@pytest.fixture
def owner(new_guest):
    return new_guest().named("Zoé")


@pytest.fixture
def path(owner):
    return f"/groups/{body_of(owner.post('/groups', name=' Classe  de 4e B '), 201)['code']}"


def test_looking_does_not_join_and_joining_twice_counts_once(path, guest):
    code = path.removeprefix("/groups/").lower()
    typed = f"/groups/%20{code[:4]}-{code[4:]}%20"
    group = guest.read(typed)
    assert (group["name"], group["members"], group["is_member"]) == ("Classe de 4e B", 1, False)
    assert [body_of(guest.post(f"{typed}/members"), 200)["members"] for _ in range(2)] == [2, 2]
    assert guest.read("/groups")["items"] == [group | {"members": 2, "is_member": True}]
    assert problem_of(guest.post("/groups/NOSUCH/members")) == (404, "unknown_group")
    assert problem_of(guest.post("/groups", name="=1+1")) == (422, "invalid_name")


def test_only_the_owner_manages_it(path, owner, guest):
    body_of(guest.post(f"{path}/members"))
    first, second = (f"{path}/members/{member['id']}" for member in guest.read(f"{path}/members")["items"])
    refusals = [guest.delete(first), guest.post(f"{path}/code"), guest.patch(path, name="Mine")]
    assert set(map(problem_of, [*refusals, guest.get(f"{path}/standings.csv")])) == {(404, "not_the_owner")}
    assert problem_of(owner.delete(f"{path}/members/{10**30}")) == (404, "not_found")
    assert owner.delete(second).status_code == 204
    assert problem_of(guest.get(f"{path}/members")) == (404, "not_a_member")
    body_of(owner.patch(path, name="Renamed"))
    code = body_of(owner.post(f"{path}/code"))["code"]
    assert problem_of(guest.get(path)) == (404, "unknown_group")
    assert guest.read(f"/groups/{code}")["name"] == "Renamed"


@pytest.mark.parametrize("exit_path", ["{}/members/me", "/me"])
def test_the_oldest_member_succeeds_and_the_last_ends_it(path, owner, guest, exit_path):
    body_of(guest.post(f"{path}/members"))
    assert owner.delete(exit_path.format(path)).status_code == 204
    assert guest.read(path)["is_owner"]
    assert guest.delete(f"{path}/members/me").status_code == 204
    assert problem_of(guest.get(path)) == (404, "unknown_group")


def test_the_csv_holds_no_formula(path, owner, guest):
    owner.win()
    guest.named("-A1-B2").win(tries=2)
    body_of(guest.post(f"{path}/members"))
    assert (
        owner.get(f"{path}/standings.csv").text
        == "\ufeffrank,nickname,points\r\n1,Zoé,210\r\n2,'-A1-B2,200\r\n"
    )


@pytest.mark.parametrize(
    ("lang", "lines"),
    [
        ("fr-CA", "Rang;Pseudo;Points\r\n1;Zoé;210\r\n2;\u200e007;200\r\n"),
        ("de", "Rank,Nickname,Points\r\n1,Zoé,210\r\n2,\u200e007,200\r\n"),
    ],
)
def test_the_csv_for_a_spreadsheet_keeps_a_nickname_of_digits_as_text(path, owner, guest, lang, lines):
    owner.win()
    guest.named("007").win(tries=2)
    body_of(guest.post(f"{path}/members"))
    assert owner.get(f"{path}/standings.csv", lang=lang).text == f"\ufeff{lines}"


def test_the_last_seat_goes_to_one_player(transactional_db, path, new_guest, monkeypatch):
    monkeypatch.setattr("pegwise.server.groups.services.MAX_MEMBERS", 2)
    answers = at_once(
        *[lambda player=player: player.post(f"{path}/members") for player in (new_guest(), new_guest())]
    )
    assert sorted(answer.status_code for answer in answers) == [200, 409]
