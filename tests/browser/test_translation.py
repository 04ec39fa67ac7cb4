"""The page while a browser translates it."""

import pytest
from playwright.sync_api import expect

from tests.browser.known_secret import open_with_secret
from tests.browser.player_steps import device_of, wrong_guesses

# Like a browser, it goes over whatever is new. Its foreign language is capitals.
TRANSLATOR = """swap => {
    const translate = () => {
        const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), nodes = [];
        while (walker.nextNode()) nodes.push(walker.currentNode);
        for (const node of nodes) {
            const parent = node.parentElement;
            if (!node.data.trim() || !parent.translate || parent.closest("font")) continue;
            const font = document.createElement("font");
            node.replaceWith(font);
            font.append(swap ? node.data : node);
            font.firstChild.data = node.data.toUpperCase();
        }
    };
    const changes = new MutationObserver(() => setTimeout(translate));
    changes.observe(document.body, {subtree: true, childList: true});
    translate();
}"""


def translated(player, *, swap=True):
    expect(player.page.get_by_role("heading", level=1)).to_be_visible()
    player.page.evaluate(TRANSLATOR, swap)
    return player


@pytest.mark.parametrize("swap", [True, False], ids=["text replaced", "text wrapped"])
def test_a_games_changing_texts_stay_true_and_the_others_stay_translated(visit, swap):
    player = open_with_secret(visit(), "practice", "6543")
    left = player.page.get_by_role("button").filter(has_text="codes left")
    expect(left).to_be_visible()
    translated(player, swap=swap)
    title = player.page.locator("h1 font").element_handle()
    for row, code, codes in ((2, "1122", "256"), (3, "3344", "56")):
        player.page.keyboard.type(code + "\n")
        expect(player.page.locator(".current-row .row-number")).to_have_text(str(row))
        expect(left).to_have_text(f"{codes} CODES LEFT")
    expect(player.status).to_have_text("1 EXACT, 1 MISPLACED")
    assert title.evaluate("font => font.isConnected")

    player.page.keyboard.type("6543\n")
    expect(player.page.get_by_role("heading", name="CRACKED IN 3 TRIES")).to_be_focused()
    player.button("PLAY AGAIN").click()
    expect(left).to_have_text("1,296 CODES LEFT")


def test_a_text_that_comes_and_goes_leaves_nothing_behind(visit):
    player = translated(open_with_secret(visit(), "classic", "6543"))
    warning = player.page.locator(".clue-line .warning")
    for played, code in enumerate(wrong_guesses("6543", 10), 1):
        player.page.keyboard.type(code + "\n")
        expect(player.rows).to_have_count(played)
        expect(warning).to_have_text("LAST ATTEMPT" if played == 9 else "")


def test_names_and_codes_are_left_as_they_are(visit, shared_server):
    owner = shared_server.guest().named("Rose des bois")
    owner.solve(owner.start())
    group = owner.post("/groups", name="Les Castors").json()
    duel = owner.post("/duels", opponent="online", secret="1234").json()
    player = device_of(visit, shared_server, owner, "/me")
    for path, kept in (
        ("/me", "Rose des bois"),
        ("/groups", "Les Castors"),
        (f"/groups/{group['code']}", "Les Castors"),
        (f"/groups/{group['code']}", group["code"][:4]),
        (f"/ranks?scope=group&group={group['code']}", "Rose des bois"),
        (f"/duels/{duel['id']}", duel["invite"]),
    ):
        places = player.go(path).page.get_by_text(kept)
        expect(places.first).to_be_visible()
        assert not any(places.evaluate_all("all => all.map(element => element.translate)")), (path, kept)
