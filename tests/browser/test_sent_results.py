import re

from playwright.sync_api import expect

from tests.browser.player_steps import play, shared_text


def test_a_result_goes_back_to_the_codes_maker_and_spoils_nobody_else(visit, shared_server):
    maker = visit("/", language="fr")
    maker.go("/try").place("6125")
    link = shared_text(maker, maker.button("", "Envoyer le lien")).split()[-1]
    assert link.endswith("?in=fr")

    # On plain http, and in the reader's own language.
    friend = visit(re.sub(r"//[^:]+", "//home.test", link))
    play(friend, "6152", "6125")
    friend.page.reload()
    friend.button("Send my result").click()
    message = friend.find("textbox", "Copy this text and send it").input_value()
    sent = re.fullmatch(
        r"I cracked your Pegwise code in 2\stries! See my game: http\S+?(/try/[a-z/]+)", message
    )
    result = sent[1]

    maker.go(result)
    expect(maker.page.get_by_role("img", name="lilas, orange, jaune, bleu")).to_have_count(2)
    maker.assert_accessible()
    image = maker.page.locator("meta[property='og:image']").get_attribute("content")
    assert maker.page.request.get(image).headers["content-type"] == "image/png"
    maker.link("", "Répondre par un code").click()
    expect(maker.button("", "Envoyer le lien")).to_be_visible()

    other = visit(result)
    colours = other.page.locator("main .peg")
    expect(other.page.get_by_role("listitem")).to_contain_text(["2 exact, 2 misplaced", "4 exact"])
    expect(colours).to_have_count(0)
    other.assert_accessible()
    other.link("Play it first").click()
    other.give_up()
    missed = shared_text(other, other.button("Send my result"))
    assert missed.startswith("Your Pegwise code beat me!")
    other.page.go_back()
    expect(other.page.get_by_text("You didn’t crack it.")).to_be_visible()
    expect(colours).to_have_count(12)

    other.page.evaluate("localStorage.clear()")
    other.go(missed.split()[-1]).button("Show the code and colours").click()
    expect(other.find("heading", "Not cracked")).to_be_focused()
    other.page.reload()
    expect(colours).to_have_count(4)
    expect(other.go(result[:-1]).find("heading", "This link is damaged")).to_be_visible()
