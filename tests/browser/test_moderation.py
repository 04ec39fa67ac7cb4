"""From a report to the moderators' queue, and back to the player."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.player_steps import agree
from tests.browser.visitor import DESKTOP, SMALL_PHONE

HOSTILE = '<img src=x onerror=alert(1)> "quoted" =1+1'


@pytest.fixture(scope="module")
def host(new_server):
    """Its boards and its queue are this file's alone."""
    settings = {"PEGWISE_CONTACT_EMAIL": "host@example.org"}
    with new_server(**settings) as server:
        yield server


@pytest.fixture(scope="module")
def password(host):
    return host.run("moderator", "morgan").stdout.strip()


@pytest.fixture
def moderator(visit, host, password):
    moderator = visit("/admin/moderation/report/", server=host, size=DESKTOP)
    moderator.page.get_by_label("Username").fill("morgan")
    moderator.page.get_by_label("Password").fill(password)
    moderator.button("Log in").click()
    expect(moderator.find("heading", "Queue")).to_be_visible()
    return moderator


def device_of(visit, host, player, language="en"):
    device = visit(server=host, language=language, size=SMALL_PHONE)
    device.context.add_cookies([{"name": "pegwise", "value": player.token, "url": host.url}])
    return device


def decide(moderator, topic, action, message, ground=None):
    """Gives the text of the case that was decided."""
    moderator.link(re.compile("^Queue")).click()
    case = moderator.find("form", re.compile(f"^{topic}"))
    case.get_by_label(action).check()
    if ground:
        case.get_by_role("combobox").select_option(ground)
    case.get_by_role("textbox", name=re.compile("^(Message|Note)")).fill(message)
    if topic == "Suspicious play":
        moderator.assert_accessible()
    text = case.inner_text()
    case.get_by_role("button", name="Confirm").click()
    expect(moderator.page.get_by_text("Done:")).to_be_visible()
    return text


def test_from_a_report_to_a_suspension_its_notice_an_appeal_and_the_undo(visit, host, moderator):
    devices = {}
    for nickname, games, language in (("Oracle", 3, "fr"), ("Ada", 1, "en")):
        player = host.guest().named(nickname)
        for _ in range(games):
            player.solve(player.start())
        devices[nickname] = device_of(visit, host, player, language)
    oracle, ada = devices.values()
    ranks = ada.go("/ranks").page.locator(".leaderboard").get_by_role("listitem")
    both = [re.compile(r"1\s+Oracle"), re.compile(r"2\s+Ada")]
    expect(ranks).to_have_text(both)

    ada.button("Report Oracle").click()
    ada.find("radio", "Suspicious play").check()
    ada.find("textbox", "Details (optional)").fill(HOSTILE)
    ada.assert_accessible()
    ada.button("Send").click()
    expect(ada.page.get_by_role("alert")).to_contain_text("gone to the moderators")
    expect(ada.button("Report Oracle")).to_be_focused()

    assert HOSTILE in decide(moderator, "Suspicious play", "Suspend", HOSTILE)
    ada.page.reload()
    expect(ranks).to_have_text([re.compile(r"1\s+Ada")])

    expect(oracle.go("/me").find("region", "Statistiques")).to_contain_text(re.compile(r"100\s%"))
    oracle.go("/").link(re.compile("Compte suspendu")).click()
    notice = oracle.page.get_by_role("article")
    expect(notice).to_contain_text("triche ou manipulation")
    expect(notice).to_contain_text(HOSTILE)
    oracle.assert_accessible()
    oracle.button("Contester").click()
    oracle.page.get_by_role("textbox").fill("Je joue bien, voilà tout.")
    oracle.button("Envoyer").click()
    expect(notice.get_by_text("attend une réponse")).to_be_focused()

    assert "Je joue bien" in decide(moderator, "Appeal", "Undo the decision", "Vous avez raison.")
    ada.page.reload()
    expect(ranks).to_have_text(both)
    oracle.go("/").link("La modération vous a écrit").click()
    expect(notice.first).to_contain_text("Votre contestation a été acceptée")


def test_notices_and_groups_tell_what_moderators_did(visit, host, moderator):
    owner, member = host.guest().named("Odile"), host.guest().named("Marcel")
    code = owner.post("/groups", name="Blue Tits").json()["code"]
    member.post(f"/groups/{code}/members")
    assert "the check has a doubt" in decide(
        moderator, "Group", "Hide the group", "Too doubtful.", ground="other"
    )
    device = device_of(visit, host, member).go(f"/ranks?scope=group&group={code}")
    expect(device.page.get_by_role("main")).to_contain_text("A moderator has hidden your group.")
    device.link("See your groups").click()
    device.link(re.compile("^Hidden group")).click()
    expect(device.find("heading", "Hidden group")).to_be_visible()
    device.button("Leave the group").click()
    agree(device, "Leave the group")
    expect(device.page.get_by_text("See how your friends crack the same code")).to_be_visible()

    owner.post("/reports", kind="nickname", target="Marcel")
    decide(moderator, "Nickname", "Change the nickname", "")
    member.post(f"/me/notices/{member.read('/me/notices')['items'][0]['id']}/appeal", text="It is my name.")
    decide(moderator, "Appeal", "Undo the decision", "Sorry.")
    member.post("/reports", kind="problem", text="Where is my group?")
    decide(moderator, "Problem", "Answer the player", "You left it.")
    expect(device.go("/notices").page.get_by_role("article")).to_have_text(
        [
            re.compile("Your report was answeredYou wrote: Where is my group.You left it.$"),
            re.compile("Your appeal was upheld.*The name “Marcel” was given back.Sorry.$"),
            re.compile("UndoneYour nickname was changed.*Your appeal was upheld.$"),
        ]
    )
    device.assert_accessible()


def test_a_problem_is_reported_from_a_board_with_its_rows_and_never_its_secret(visit, host, moderator):
    player = visit("/play/classic", server=host)
    # It repeats a colour, so it can't be this board's secret.
    player.guess("1122", keyboard=True)
    secret = player.solve(keyboard=True)[-1]
    player.choose_from_menu("Report a problem")
    player.button("Send").click()
    expect(player.page.get_by_role("alert")).to_have_text("Write a few words first.")
    expect(player.link("host@example.org")).to_have_attribute("href", "mailto:host@example.org")
    player.find("textbox", "What happened?").fill("A clue looks wrong")
    player.page.keyboard.press("Escape")
    player.choose_from_menu("Report a problem")
    player.page.get_by_role("dialog").locator("form").get_by_role("switch").check()
    player.button("Send").click()
    expect(player.page.get_by_role("alert")).to_contain_text("gone to the moderators")

    case = decide(moderator, "Problem", "Close with no action", "")
    assert all(part in case for part in ("/play/classic", "A clue looks wrong", "1122 "))
    assert f"{secret} " not in case


def test_a_group_and_a_duels_opponent_can_be_reported(visit, host):
    owner = host.guest().named("Basil")
    group = owner.post("/groups", name="Chess club").json()["code"]
    invite = owner.post("/duels", opponent="online", secret="1111").json()["invite"]
    reporter = host.guest()
    duel = reporter.post(f"/invites/{invite}/acceptance", secret="2222").json()["id"]
    device = device_of(visit, host, reporter).go(f"/groups/{group}")
    for name in ("Chess club", "Basil"):
        if name == "Basil":
            device.go(f"/duels/{duel}").button("Menu").click()
        device.button(f"Report {name}").click()
        device.button("Send").click()
        expect(device.page.get_by_role("alert")).to_contain_text("gone to the moderators")
    sent = reporter.read("/me/export")["reports_sent"]
    assert [(one["kind"], one["target"]) for one in sent] == [("group", "Chess club"), ("nickname", "Basil")]


def test_a_refused_name_and_an_unknown_target_are_explained(visit, host):
    player = visit("/me/profile", server=host, language="fr")
    player.find("textbox", "Pseudo").fill("Adm1n")
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("alert")).to_contain_text("se faire passer pour l’équipe")
    player.go("/report").find("radio", "Pseudo").check()
    player.find("textbox", "Pseudo du joueur").fill("Personne")
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("alert")).to_have_text("Aucun joueur n’a ce pseudo.")
    player.assert_accessible()
