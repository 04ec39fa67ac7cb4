"""Games with known faults, for the players of `player.py`."""

from pegwise.rules import Board, score


def fitting(game):
    rules, rows = game["rules"], game["rows"]
    return [
        code
        for code in Board(rules["pegs"], rules["colours"], rules["repeats"]).secrets()
        if all(score(code, row["code"]) == (row["exact"], row["misplaced"]) for row in rows)
    ]


def narrow_to_one(player, game):
    """With rows that repeat a colour, so that a secret which doesn't is never cracked on the way."""
    probes = [code for code in Board().codes() if len(set(code)) < 4][::7]
    while len(left := fitting(game)) > 1:
        game = player.guess(
            game, max(probes, key=lambda probe: len({score(code, probe) for code in left[:40]}))
        )
    return game, left[0]


def play_carelessly(player):
    """A Solo game that is won after a weak opening and a missed win."""
    game, secret = narrow_to_one(player, player.guess(player.start(), "1111"))
    return player.guess(player.guess(game, "2222"), secret)
