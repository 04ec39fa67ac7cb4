"""The main path in the engines of Safari and Firefox. tests/browser/ holds the rest, in Chromium."""

from pegwise.rules import Board, score
from tests.browser.proxy import Proxy
from tests.support.duels import CREATORS_SECRET, JOINERS_SECRET, Duellist, invite
from tests.support.player import PASSWORD


def test_win_solo_across_a_reload_sign_up_and_take_a_duel_by_its_link(person, server):
    person.driver.get(f"{server.url}/play/solo?lang=en")
    # Solo's secret repeats no colour, so this row cannot end the game.
    clue = person.guess("1122")
    person.driver.refresh()
    assert person.clues(1) == [clue]
    person.crack([code for code in Board(4, 6, False).secrets() if score(code, "1122") == clue])
    person.sees("Cracked in")

    person.driver.get(f"{server.url}/me")
    person.tap("Create an account")
    person.fill("Nickname", "Noémie")
    person.fill("Password", PASSWORD)
    person.tap("Create an account")
    person.sees("Keep this code")
    account = server.player().sign_in("Noémie")
    assert account.stats("played", "wins") == (1, 1)

    rival = server.guest()
    waiting = invite(rival)
    with Proxy(server) as proxy:
        person.driver.get(f"http://127.0.0.1:{proxy.port}/join/{waiting['invite']}?lang=en")
        person.place(JOINERS_SECRET)
        person.tap("Accept the duel")
        person.sees("Submit")
        assert person.guess(CREATORS_SECRET) == (4, 0)
        # Longer than a poll's pause, so only an event can bring the result.
        person.until(lambda: proxy.streams and proxy.quiet_seconds > 2, "polling to stop")
        streams = set(proxy.streams)
        Duellist(rival, waiting, JOINERS_SECRET).crack(tries=2)
        person.sees("You win, 1 try to 2!")
        assert proxy.streams == streams
    assert account.stats("duel_wins") == (1,)
