"""Boards of the browser's own, on a secret that the test knows."""

import json


def open_with_secret(player, mode, secret, colours=6, **other_rules):
    rules = {"pegs": len(secret), "colours": colours, "attempts": 10, "repeats": True} | other_rules
    game = {"rules": rules, "secret": secret, "guesses": [], "resigned": False}
    saved = json.dumps({"format": 1, "value": {"id": "known", "game": game}})
    player.go("/healthz").page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [f"pegwise.game.{mode}", saved]
    )
    return player.go(f"/play/{mode}")


def saved_secret(player, board):
    """The secret of a board that the browser referees, once the board has dealt it."""
    saved = player.page.wait_for_function("key => localStorage[key]", arg=f"pegwise.game.{board}")
    return json.loads(saved.json_value())["value"]["game"]["secret"]
