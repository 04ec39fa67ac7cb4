import csv
from io import BytesIO, StringIO

from openpyxl import load_workbook

from tests.support.player import problem_of
from tests.support.rooms import MISS, SECRET

MARK = "\u200e"


def sheet_of(host, delimiter=",", **query):
    response = host.player.get(f"{host.path}/results.csv", **query)
    assert response.headers["Content-Disposition"] == f'attachment; filename="pegwise-{host.code}.csv"'
    assert response.content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(StringIO(response.content.decode("utf-8-sig")), delimiter=delimiter))


def test_it_has_every_player_in_every_round_that_has_ended(under_way, new_guest, clock):
    host, zoe, elise, bo, cy, di = under_way("Zoe", "Élise", "Bo", "Cy", "Di")
    clock.advance(seconds=12.7)
    zoe.crack(misses=1)
    elise.play(MISS)
    bo.play(MISS)
    bo.give_up()
    cy.leave()
    assert len(sheet_of(host)) == 1
    host.end()
    host.remove(di, bar=True)
    host.start(2, "1122")
    clock.advance(seconds=8)
    host.admit(new_guest(), "Al").play("1122")
    during = sheet_of(host)
    assert ({line[1] for line in during[1:]}, "1122" in str(during)) == ({"1"}, False)
    assert [line[9] for line in during if line[0] == "Al"] == ["0"]
    # Nobody reads the room before the sheet is asked for.
    clock.advance(seconds=240)
    assert list(map(",".join, sheet_of(host))) == [
        "name,round,status,tries,seconds,points,skill,guesses,secret,total,presence",
        "Al,1,not started,0,,0,,,3456,190,present",
        "Al,2,cracked,1,5,190,,1122,1122,190,present",
        "Bo,1,lost,1,12,0,,1111,3456,0,present",
        "Bo,2,not started,0,,0,,,1122,0,present",
        "Cy,1,not started,0,,0,,,3456,0,left",
        "Cy,2,not started,0,,0,,,1122,0,left",
        "Di,1,not started,0,,0,,,3456,0,removed",
        "Di,2,not started,0,,0,,,1122,0,removed",
        "Élise,1,unfinished,1,,0,,1111,3456,0,present",
        "Élise,2,not started,0,,0,,,1122,0,present",
        "Zoe,1,cracked,2,12,180,,1111 3456,3456,180,present",
        "Zoe,2,not started,0,,0,,,1122,180,present",
    ]
    assert host.lists("name", "points")[0] == ("Zoe", 180)
    assert problem_of(zoe.player.get(f"{host.path}/results.csv")) == (404, "not_the_host")


def test_names_and_codes_stay_text_in_each_languages_spreadsheet(under_way):
    names = ["007", "1-2", "-A1", "Mars 3", "'Tom", "Vrai", "Zoé"]
    host, *players = under_way(*names)
    players[-1].crack()
    host.end()
    assert [line[0] for line in sheet_of(host)[1:]] == ["007", "1-2", "'-A1", *names[3:]]
    english, french = sheet_of(host, lang="en"), sheet_of(host, ";", lang="fr-CA")
    for lines in (english, french):
        assert [line[0] for line in lines[1:]] == [*(MARK + name for name in names[:-1]), "Zoé"]
        assert lines[-1][3:9] == ["1", "0", "190", "", MARK + SECRET, MARK + SECRET]
    assert (english[0][0], english[-1][2]) == ("Name", "cracked")
    assert (french[0][:3], french[-1][2], french[1][2]) == (
        ["Nom", "Manche", "Résultat"],
        "trouvé",
        "non commencé",
    )
    assert not {cell for line in french for cell in line if cell.isalpha()} & {*english[0], "present"} - {
        *("Points", "Secret", "Total")
    }
    assert sheet_of(host, lang="de") == english
    assert problem_of(host.player.get(f"{host.path}/results.csv", lang="../fr")) == (422, "invalid_input")


def test_a_leading_zero_keeps_its_peg_in_every_sheet(gather, clock):
    rules = {"pegs": 4, "colours": 10, "attempts": 12, "repeats": False, "guesses": "distinct"}
    host, zoe = gather("Zoe", rules=rules)
    host.start(secret="0123")
    clock.advance(seconds=3)
    assert zoe.send("0012").status_code == 422
    zoe.play("0123")
    for lines in (sheet_of(host), sheet_of(host, ";", lang="fr")):
        assert lines[1][7:9] == [f"{MARK}0123", f"{MARK}0123"]


def test_only_what_a_spreadsheet_would_convert_is_marked(under_way):
    converted, plain = (
        ["1,5", "1e5", "5 pm", "5/6", "Jan 2"],
        ["6B Tom", "CM1/CM2", "Emma 2", "Léa, Tom", "Marie 3"],
    )
    host, *_ = under_way(*converted, *plain)
    host.end()
    for lines in (sheet_of(host, lang="en"), sheet_of(host, ";", lang="fr")):
        assert {line[0] for line in lines[1:]} == {*(MARK + name for name in converted), *plain}


def test_the_workbook_has_the_same_lines_in_typed_cells_with_no_mark(under_way):
    host, ada, *others = under_way("007", "+33", "Emma 2", title="CM1/CM2")
    ada.crack(misses=1)
    host.remove(others[1])
    host.end()
    response = host.player.get(f"{host.path}/results.xlsx", lang="fr")
    assert response.headers["Content-Disposition"] == f'attachment; filename="CM1-CM2 - {host.code}.xlsx"'
    sheet = load_workbook(BytesIO(response.content)).active
    heading, *lines = sheet.values
    assert heading[:3] == ("Nom", "Manche", "Résultat")
    assert lines == [
        ("007", 1, "trouvé", 2, 0, 180, None, "1111 3456", "3456", 180, "dans le salon"),
        ("+33", 1, "non commencé", 0, None, 0, None, None, "3456", 0, "dans le salon"),
        ("Emma 2", 1, "non commencé", 0, None, 0, None, None, "3456", 0, "retrait"),
    ]
    assert {cell.data_type for cell in sheet["A"]} == {"s"}
