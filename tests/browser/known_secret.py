"""Opens a board of the browser's own on a secret that the test knows."""

import json


def open_with_secret(player, mode, secret, colours=6):
    rules = {"pegs": len(secret), "colours": colours, "attempts": 10, "repeats": True}
    game = {"rules": rules, "secret": secret, "guesses": [], "resigned": False}
    saved = json.dumps({"format": 1, "value": {"id": "known", "game": game}})
    player.go("/healthz").page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [f"pegwise.game.{mode}", saved]
    )
    return player.go(f"/play/{mode}")
